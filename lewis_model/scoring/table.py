"""The Lewis score's table (Gralnek et al., Aliment Pharmacol Ther 2008;27:146)."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import prod

MILD_FROM = 135
MODERATE_FROM = 790


class Band(StrEnum):
    """Disease activity: under 135, under 790, and from 790."""

    NORMAL = "normal"
    MILD = "mild"
    MODERATE_TO_SEVERE = "moderate-to-severe"


class Extent(StrEnum):
    """How much of a tertile is involved: up to 10%, up to 50%, or more."""

    SHORT = "short"
    LONG = "long"
    WHOLE = "whole"


class Distribution(StrEnum):
    """How edema is spread within its extent."""

    SINGLE = "single"
    PATCHY = "patchy"
    DIFFUSE = "diffuse"


class UlcerNumber(StrEnum):
    """The ulcers of a tertile: none, one, two to seven, or eight and more."""

    NONE = "none"
    SINGLE = "single"
    FEW = "few"
    MULTIPLE = "multiple"


class UlcerSize(StrEnum):
    """The largest ulcer's share of the picture."""

    UNDER_QUARTER = "under-quarter"
    QUARTER_TO_HALF = "quarter-to-half"
    OVER_HALF = "over-half"


class StenosisNumber(StrEnum):
    """The stenoses of a study."""

    NONE = "none"
    SINGLE = "single"
    MULTIPLE = "multiple"


class _Part:
    @property
    def factors(self) -> tuple[int, int, int]:
        """The table's three factors for these descriptors."""
        raise NotImplementedError

    @property
    def points(self) -> int:
        """The product of the factors."""
        return prod(self.factors)


@dataclass(frozen=True)
class Villi(_Part):
    """The villi of one tertile. The default is normal."""

    edematous: bool = False
    extent: Extent = Extent.SHORT
    distribution: Distribution = Distribution.SINGLE

    @property
    def factors(self) -> tuple[int, int, int]:
        """The table's three factors for these descriptors."""
        return (
            int(self.edematous),
            {Extent.SHORT: 8, Extent.LONG: 12, Extent.WHOLE: 20}[self.extent],
            {Distribution.SINGLE: 1, Distribution.PATCHY: 14, Distribution.DIFFUSE: 17}[self.distribution],
        )


@dataclass(frozen=True)
class Ulcers(_Part):
    """The ulcers of one tertile, with the size of the largest. The default is none."""

    number: UlcerNumber = UlcerNumber.NONE
    extent: Extent = Extent.SHORT
    size: UlcerSize = UlcerSize.UNDER_QUARTER

    @property
    def factors(self) -> tuple[int, int, int]:
        """The table's three factors for these descriptors."""
        return (
            {UlcerNumber.NONE: 0, UlcerNumber.SINGLE: 3, UlcerNumber.FEW: 5, UlcerNumber.MULTIPLE: 10}[self.number],
            {Extent.SHORT: 5, Extent.LONG: 10, Extent.WHOLE: 15}[self.extent],
            {UlcerSize.UNDER_QUARTER: 9, UlcerSize.QUARTER_TO_HALF: 12, UlcerSize.OVER_HALF: 18}[self.size],
        )


@dataclass(frozen=True)
class Stenosis(_Part):
    """The stenoses of a whole study. The default is none."""

    number: StenosisNumber = StenosisNumber.NONE
    ulcerated: bool = False
    traversed: bool = True

    @property
    def factors(self) -> tuple[int, int, int]:
        """The table's three factors for these descriptors."""
        return (
            {StenosisNumber.NONE: 0, StenosisNumber.SINGLE: 14, StenosisNumber.MULTIPLE: 20}[self.number],
            24 if self.ulcerated else 2,
            7 if self.traversed else 10,
        )


WORST_VILLI = Villi(True, Extent.WHOLE, Distribution.DIFFUSE)
WORST_ULCERS = Ulcers(UlcerNumber.MULTIPLE, Extent.WHOLE, UlcerSize.OVER_HALF)
WORST_STENOSIS = Stenosis(StenosisNumber.MULTIPLE, ulcerated=True, traversed=False)


def total(tertiles: Iterable[tuple[Villi, Ulcers]], stenosis: Stenosis) -> int:
    """Return the Lewis score: the worst tertile's villi and ulcers, plus the stenosis."""
    return max(villi.points + ulcers.points for villi, ulcers in tertiles) + stenosis.points


def band_of(score: float) -> Band:
    """Return the activity band of a Lewis score."""
    if score < MILD_FROM:
        return Band.NORMAL
    return Band.MILD if score < MODERATE_FROM else Band.MODERATE_TO_SEVERE
