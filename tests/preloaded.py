"""Imported by the process that `Site`'s jobs are forked from, which spares each job the loading of these."""

from fhir.resources.R4B import attachment, device, diagnosticreport, observation  # noqa: F401
from highdicom._standard_utils import get_module_attribute_map
from PIL import Image

import tests.jobs  # noqa: F401

get_module_attribute_map()
Image.init()
