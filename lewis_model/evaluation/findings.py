"""How the findings of composed studies compare with the truth: what is counted, and what a reader is shown."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lewis_model.data.composed import ComposedStudy
from lewis_model.data.footage import Footage
from lewis_model.evaluation.statistics import Figures, share_with_interval
from lewis_model.findings import Kind, Lesion
from lewis_model.inference_result import InferenceResult
from lewis_model.scoring.assess import assess
from lewis_model.scoring.assessment import Assessment
from lewis_model.scoring.review import Review
from lewis_model.scoring.table import Band, band_of

FIRST_FINDINGS = 100
CONFIDENCE_BINS = (0.0, 0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 1.01)


@dataclass(frozen=True)
class Comparison:
    """One composed study beside what the model made of it."""

    study: ComposedStudy
    inference: InferenceResult
    automatic: Assessment

    def truth_of(self, lesion: Lesion) -> Lesion | None:
        """Return the true lesion of its kind that a finding's key frame shows, which is all that a reader sees."""
        frame_number = lesion.key_detection.frame_number
        same_kind = (each for each in self.study.lesions if each.kind is lesion.kind)
        return next((each for each in same_kind if each.first_frame <= frame_number <= each.last_frame), None)

    @property
    def first_findings(self) -> list[Lesion]:
        """The hundred likeliest findings that can earn points."""
        return sorted(self.automatic.lesions, key=lambda lesion: -lesion.confidence)[:FIRST_FINDINGS]

    def after_perfect_reader(self) -> Assessment:
        """Return the assessment once the first findings are decided rightly: one confirmed for each true lesion."""
        by_truth = {self.truth_of(lesion): lesion.id for lesion in reversed(self.first_findings)}
        confirmed = frozenset(name for truth, name in by_truth.items() if truth)
        rejected = frozenset(lesion.id for lesion in self.first_findings) - confirmed
        return assess(self.inference, Review(confirmed=confirmed, rejected=rejected))


def part_sensitivity(pairs: Sequence[tuple[Assessment, Assessment]]) -> dict[Kind, float]:
    """Return how often a part that truly has points gets some, from pairs of true and automatic assessments.

    For ulcers that is a share of tertiles, and for stenosis of studies. A part that never has points is left out.
    """
    found: dict[Kind, list[bool]] = {Kind.ULCER: [], Kind.STENOSIS: []}
    for truth, automatic in pairs:
        counted = {(lesion.kind, lesion.tertile) for lesion in automatic.lesions if lesion.counted}
        ulcerated = [tertile.number for tertile in truth.tertiles if tertile.ulcers and tertile.ulcers.points]
        found[Kind.ULCER] += [(Kind.ULCER, number) in counted for number in ulcerated]
        if truth.stenosis and truth.stenosis.points:
            found[Kind.STENOSIS].append(any(kind is Kind.STENOSIS for kind, _ in counted))
    return {kind: round(float(np.mean(hits)), 3) for kind, hits in found.items() if hits}


def band_figures(comparisons: Sequence[Comparison]) -> Figures:
    """Return how often the automatic band is right, too high, or too low to notice, and the same for stenoses."""
    ranks = list(Band)
    true = np.array([ranks.index(band_of(each.study.reference_score)) for each in comparisons])
    given = np.array([ranks.index(each.automatic.band or Band.NORMAL) for each in comparisons])
    reviewed = np.array([ranks.index(each.after_perfect_reader().band or Band.NORMAL) for each in comparisons])
    is_free = np.array([not each.study.lesions for each in comparisons])
    stenosed = np.array([_has_stenosis(each.study.lesions) for each in comparisons])
    suspected = np.array([_has_stenosis(each.automatic.lesions) for each in comparisons])
    flagged = np.array(
        [_has_stenosis([lesion for lesion in each.automatic.lesions if each.truth_of(lesion)]) for each in comparisons]
    )
    outcomes = {
        "lesion-free studies scored 135 or more": given[is_free] > 0,
        "lesion-free studies with a suspected stenosis": suspected[is_free],
        "studies scored in a band above their reference": given > true,
        "moderate-to-severe studies that reach at least mild": given[true == 2] > 0,
        "mild studies that reach mild": given[true == 1] > 0,
        "studies in the right band": given == true,
        "studies in the right band after a perfect reader": reviewed == true,
        "true stenoses at least suspected": flagged[stenosed],
    }
    return {name: share_with_interval(hits) for name, hits in outcomes.items() if len(hits)}


def lesion_figures(comparisons: Sequence[Comparison], footage: Footage) -> Figures:
    """Return how many true lesions are shown and counted, how many false ones, and how well confidences hold."""
    shown = []
    counted = []
    for each in comparisons:
        among_first = set(map(each.truth_of, each.first_findings))
        among_counted = {each.truth_of(lesion) for lesion in each.automatic.lesions if lesion.counted}
        shown += [lesion in among_first for lesion in each.study.lesions]
        counted += [lesion in among_counted for lesion in each.study.lesions]
    sensitivity = part_sensitivity([(each.study.reference, each.automatic) for each in comparisons])
    figures = {
        "true lesions among a study's first 100 findings": share_with_interval(shown),
        "true lesions counted": share_with_interval(counted),
        "sensitivity by part": {str(kind): value for kind, value in sensitivity.items()},
        "false lesions per 1,000 distinct stills": _false_per_thousand(comparisons, footage),
    }
    ulcers = [(lesion, each) for each in comparisons for lesion in each.automatic.lesions if lesion.kind is Kind.ULCER]
    confidences = np.array([lesion.confidence for lesion, _ in ulcers])
    is_true = np.array([each.truth_of(lesion) is not None for lesion, each in ulcers])
    bins = np.digitize(confidences, CONFIDENCE_BINS)
    for number in np.unique(bins):
        name = f"ulcers with confidence {CONFIDENCE_BINS[number - 1]:g} to {min(1, CONFIDENCE_BINS[number]):g}"
        mean = round(float(confidences[bins == number].mean()), 3)
        figures[name] = {"mean_confidence": mean} | share_with_interval(is_true[bins == number])
    return figures


def _false_per_thousand(comparisons: Sequence[Comparison], footage: Footage) -> Figures:
    """The studies share their stills, so each lesion-free still counts once, however many studies it misled."""
    still_at = np.full(len(footage), -1)
    for index in footage.stills():
        if not footage.examples[index].labels & {Kind.ULCER, Kind.STENOSIS}:
            still_at[footage.clip(index)] = index
    seen = {still for each in comparisons for still in still_at[each.study.indices].tolist()} - {-1}
    misled: dict[str, set[int]] = {"counted_in_a_healthy_study": set(), "counted": set(), "shown": set()}
    for each in comparisons:
        for lesion in each.automatic.lesions:
            still = int(still_at[each.study.indices[lesion.key_detection.frame_number - 1]])
            for name, is_so in zip(
                misled, (lesion.counted and not each.study.lesions, lesion.counted, True), strict=True
            ):
                if is_so and still >= 0:
                    misled[name].add(still)
    return {"stills": len(seen)} | {
        name: round(1000 * len(stills) / max(1, len(seen)), 2) for name, stills in misled.items()
    }


def _has_stenosis(lesions: Sequence[Lesion]) -> bool:
    return any(lesion.kind is Kind.STENOSIS for lesion in lesions)
