"""The commands that make, measure and explain a bundle."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from dicom_node.cli.options import BundleOption, RuntimeOption
from dicom_node.terminal import console, progress_bar
from lewis_model.findings import Kind
from lewis_model.inference.runtime import Runtime
from lewis_model.training.recipes import DEFAULT_ENCODER, RECIPES

app = typer.Typer()
PANEL = "Model"
Labelled = Annotated[list[Path], typer.Argument(exists=True, help="Manifests, YOLO or COCO files, or their folders.")]
Stills = Annotated[list[str] | None, typer.Option(help="A source whose numbered frames are not consecutive video.")]
Studies = Annotated[Path | None, typer.Option(exists=True, help="A table of recordings with readers' scores.")]
RecipeName = Annotated[Literal["default", "paper"], typer.Option(help="The optimiser, schedule and input size.")]


@app.command(rich_help_panel=PANEL)
def detect(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="Images, in any sub-folders.")],
    csv: Annotated[Path, typer.Option(help="The table to write.")],
    bundle: BundleOption = None,
    runtime: RuntimeOption = None,
) -> None:
    """Give each image's probability of an ulcer, a stenosis and edema, as the service computes them."""
    from lewis_model.bundles import Bundle
    from lewis_model.data.images import list_images
    from lewis_model.inference.engine import load_engine
    from lewis_model.inference.stills import write_probabilities

    engine, paths = load_engine(Bundle.open(bundle), runtime or Runtime.AUTO), list_images(folder)
    with progress_bar("Reading images", len(paths)) as on_progress:
        problems = write_probabilities(engine, folder, paths, csv, on_progress)
    for problem in problems:
        typer.echo(f"Left out: {problem}", err=True)
    console.print(f"Wrote {len(paths) - len(problems):,} rows to {csv}.")


@app.command(rich_help_panel=PANEL)
def train(
    data: Labelled,
    out: Annotated[Path, typer.Option(help="The new bundle's folder. A run that was cut short goes on from it.")],
    recipe: RecipeName = "default",
    encoder: Annotated[str, typer.Option(help='"csp" for the paper\'s, or a timm model.')] = DEFAULT_ENCODER,
    verifier: Annotated[bool, typer.Option(help="Train the verifier too; the paper's recipe has none.")] = True,
    start: Annotated[str | None, typer.Option(help='Go on from a bundle\'s weights: a folder, or "shipped".')] = None,
    teacher: Annotated[str | None, typer.Option(help='Also learn from a bundle: a folder, or "shipped".')] = None,
    epochs: Annotated[float | None, typer.Option(min=0.001, show_default="the recipe's")] = None,
    minutes: Annotated[float | None, typer.Option(min=0.001, help="Fit stage 1 into this time.")] = None,
    model_labels: Annotated[Path | None, typer.Option(exists=True, help="Edema labels made by a model.")] = None,
    stills: Stills = None,
    studies: Studies = None,
    name: str = "site-model",
    version: str = "1.0.0",
) -> None:
    """Train a bundle on labelled frames, export its fast path and choose its thresholds."""
    from dicom_node.recordings.encode import through_h264
    from dicom_node.research.measuring import open_bundle, training_sequences
    from lewis_model.data.dataset import read_dataset
    from lewis_model.errors import DatasetError
    from lewis_model.training import finish
    from lewis_model.training.stage_one import Plan, StageOne

    dataset, chosen = read_dataset(data, stills or ()), RECIPES[recipe]
    start_from, taught_by = open_bundle(start), open_bundle(teacher)
    plan = Plan(chosen, encoder, verifier, epochs, minutes, name, version, start_from, taught_by, model_labels)
    if any(out.glob("training/*checkpoint.pt")):
        console.print(f"Going on from the checkpoint in {out}.")
    stage = StageOne(dataset, plan, out)
    if stage.with_verifier:
        with progress_bar("Stage 1: verifier") as on_progress:
            stage.train_verifier(on_progress)
    with progress_bar("Stage 1: lesion parts") as on_progress:
        bundle = stage.train_lesion_parts(on_progress)
    console.print("Exporting the fast path and choosing thresholds.")
    bundle = finish.export_and_calibrate(bundle, dataset, through_h264)
    try:
        sequences = training_sequences(bundle, dataset, studies)
    except DatasetError as error:
        if studies:
            raise
        console.print(f"No sequence scorer was trained, and the Lewis score needs none. {error}")
    else:
        with progress_bar("Stage 2: sequence scorer") as on_progress:
            finish.add_scorer(bundle, sequences, "readers" if studies else "composed", chosen, on_progress)
    console.print(f'The bundle is in {out}. To use it, set bundle = "{out.resolve()}" under [model].')


@app.command(rich_help_panel=PANEL)
def export(
    data: Labelled,
    bundle: Annotated[Path, typer.Option(exists=True, help="The bundle's folder.")],
    stills: Stills = None,
) -> None:
    """Export a bundle's fast path from its weights again, and choose its thresholds on the val split."""
    from dicom_node.recordings.encode import through_h264
    from lewis_model.bundles import Bundle
    from lewis_model.data.dataset import read_dataset
    from lewis_model.training.finish import export_and_calibrate

    exported = export_and_calibrate(Bundle.open(bundle), read_dataset(data, stills or ()), through_h264)
    for kind, thresholds in exported.description.thresholds.items():
        console.print(f"{kind}: candidate from logit {thresholds.candidate}, counted from {thresholds.counted}")


@app.command(rich_help_panel=PANEL)
def evaluate(
    data: Labelled,
    out: Annotated[Path, typer.Option(help="The folder for metrics.json and the plots.")] = Path("evaluation"),
    split: Literal["val", "test"] = "test",
    bundle: BundleOption = None,
    runtime: RuntimeOption = None,
    stills: Stills = None,
    studies: Studies = None,
    ablations: Annotated[bool, typer.Option(help="Also train and measure the paper's three ablations.")] = True,
) -> None:
    """Measure a bundle on frames, on stretches of video and on whole studies."""
    import json

    from dicom_node.research.measuring import describe_figures, measure
    from lewis_model.bundles import Bundle
    from lewis_model.data.dataset import read_dataset
    from lewis_model.inference.engine import load_engine

    engine, sections = load_engine(Bundle.open(bundle), runtime or Runtime.AUTO), {}
    out.mkdir(parents=True, exist_ok=True)
    for title, figures in measure(engine, read_dataset(data, stills or ()), split, studies, out, ablations=ablations):
        sections[title] = figures
        console.print(describe_figures(title, figures))
    (out / "metrics.json").write_text(json.dumps(sections, indent=2))
    console.print(f"The figures and plots are in {out}.")


@app.command(rich_help_panel=PANEL)
def explain(
    path: Annotated[Path, typer.Argument(exists=True, help="An image, or a DICOM recording or its folder.")],
    out: Annotated[Path, typer.Option(help="The folder for the heat maps.")],
    finding: Kind = Kind.ULCER,
    frame: Annotated[int | None, typer.Option(min=1, help="Explain the finding on this frame of a recording.")] = None,
    bundle: BundleOption = None,
) -> None:
    """Draw Grad-CAM for a finding on an image or frame. For a whole recording, explain the LSTM's score."""
    from PIL import Image

    from dicom_node.research.explaining import heat_maps
    from lewis_model.bundles import Bundle

    for name, picture in heat_maps(Bundle.open(bundle), path, finding, frame):
        out.mkdir(parents=True, exist_ok=True)
        Image.fromarray(picture).save(out / name)
        console.print(f"Wrote {out / name}.")
