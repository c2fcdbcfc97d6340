"""The project as it is handed out: its wheel, its Docker files and its manual."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import dicom_node
from dicom_node.recordings.formats import INPUT_CLASSES, SYNTAXES
from dicom_node.settings.loading import load_settings
from reports.dicom.structured import build_rejection_note
from tests.reports.cases import INFERENCES, written
from tests.samples import make_report, read_json

ROOT = Path(__file__).parents[1]
PACKAGES = ("dicom_node", "lewis_model", "reports")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def test_demo_score_and_init_work_from_an_installed_wheel(tmp_path):
    """The dependencies are this environment's, as installing torch again takes minutes."""
    source = tmp_path / "source"
    target = tmp_path / "installed"
    for name in ("config", *PACKAGES):
        shutil.copytree(ROOT / name, source / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target", target]
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", source], check=True, capture_output=True
    )
    subprocess.run([*pip, *source.glob("dist/*.whl")], check=True)
    shipped = {path.relative_to(source) for name in PACKAGES for path in (source / name).rglob("*.*")}
    assert [path for path in shipped if not (target / path).exists()] == []

    options = {"cwd": tmp_path, "text": True, "env": os.environ | {"PYTHONPATH": str(target)}}
    said = subprocess.check_output([sys.executable, target / "bin/lewis-node", "demo"], **options)
    for words in ("phantom", "Lewis score ", "SEG", '"status": "preliminary"', "Review page: http://127.0.0.1"):
        assert words in said
    (folder,) = (tmp_path / "demo-output").iterdir()
    assert list(folder.glob("outlined-*.png"))
    score = ["score", folder / "recording.dcm", "--out", "scored", "--config", folder / "lewis-node.toml"]
    subprocess.check_output([sys.executable, target / "bin/lewis-node", *score], **options)
    assert f"Lewis score {read_json(tmp_path / 'scored/result.json')['lewis_score']}." in said
    subprocess.check_output([sys.executable, target / "bin/lewis-node", "init", "site"], **options)
    assert (tmp_path / "site/lewis-node.toml").read_text() == (ROOT / "config/lewis-node.toml").read_text()
    assert (target / f"lewis_node-{dicom_node.__version__}.dist-info").exists()


@pytest.mark.parametrize("content", [b"not DICOM", None])
def test_a_command_fails_in_one_sentence(tmp_path, content):
    path = tmp_path / "input"
    path.write_bytes(content) if content else path.mkdir()
    for command in (["score", path, "--out", tmp_path / "out"], ["wrap", path, "--out", tmp_path / "out.dcm"]):
        ran = subprocess.run([sys.executable, "-m", "dicom_node", *command], capture_output=True, text=True)
        assert ran.returncode == 1
        assert re.fullmatch(r"Error: .*\.\n", ran.stderr)


def test_the_version_is_the_changelogs_newest(cli):
    newest = re.search(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text())[1]
    assert cli("--version") == f"lewis-node {newest}\n"
    assert dicom_node.__version__ == newest


def test_every_imported_library_is_declared():
    imported = set()
    for path in (path for name in PACKAGES for path in (ROOT / name).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    declared = {canonicalize_name(Requirement(each).name) for each in PROJECT["dependencies"]}
    providers = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {*PACKAGES, "_typeshed"}
    assert {name for name in libraries if not declared & set(map(canonicalize_name, providers[name]))} == set()


def test_the_constraints_pin_every_dependency_within_its_range():
    lines = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    assert [line for line in lines if not re.fullmatch(r"[a-z0-9-]+==[\w.]+", line)] == []
    pins = dict(line.split("==") for line in lines)
    for requirement in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_conformance_statement_lists_what_the_code_does(tmp_path):
    sections = dict(re.findall(r"(?ms)^#+ (.*?)\n(.*?)(?=^#|\Z)", (ROOT / "docs/conformance.md").read_text()))

    def listed(title):
        return re.findall(r"1\.2\.840\.10008[\d.]*\d", sections[title])

    report = make_report(INFERENCES["mild"])
    objects = list(written(report, tmp_path, video_segmentation=True).values())
    objects.append(build_rejection_note(report, objects))
    assert listed("Classes that are scored") == list(INPUT_CLASSES)
    assert listed("Transfer syntaxes") == list(SYNTAXES)
    assert set(listed("Objects created")) == {each.SOPClassUID for each in objects}
    assert all(
        each.SeriesDescription.removesuffix(" v1 preliminary") in sections["Objects created"] for each in objects
    )


def test_the_manuals_links_lead_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())]
    assert len(links) > 10
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []


def test_the_compose_stacks_files_agree(tmp_path):
    docker = ROOT / "docker"
    services = yaml.safe_load((docker / "compose.yaml").read_text())["services"]
    for name in ("web.pem", "web.key"):
        (tmp_path / name).touch()
    (tmp_path / "node.toml").write_text((docker / "lewis-node.toml").read_text().replace("/data/", ""))
    settings = load_settings(tmp_path / "node.toml")
    orthanc = json.loads((docker / "orthanc.json").read_text())
    assert settings.sender(orthanc["DicomAet"], services["orthanc"]["networks"]["default"]["ipv4_address"])
    assert orthanc["DicomModalities"]["lewis"] == [settings.dicom.ae_title, "node", settings.dicom.port]
    assert {settings.destinations["pacs"].host, "node", "postgres", "ohif"} <= services.keys()
    assert all(port.startswith("127.0.0.1:") for service in services.values() for port in service.get("ports", []))
    assert {services[name]["environment"]["TZ"] for name in ("node", "orthanc")} == {"${TZ:-UTC}"}
    mounts = [volume.split(":")[0] for service in services.values() for volume in service.get("volumes", [])]
    assert all((docker / mount).exists() for mount in mounts if mount.startswith("."))
