"""Imported by the process that `Site`'s jobs are forked from, which spares each build a second of reading tables."""

from highdicom._standard_utils import get_module_attribute_map

get_module_attribute_map()
