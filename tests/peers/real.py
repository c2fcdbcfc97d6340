"""Real peers: Debian's Orthanc and PostgreSQL, and a FHIR server made of Medplum's packages."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

import httpx
import pydicom

from tests.peers.processes import Process, missing_peer, program, unused_port

JS = Path(__file__).parent / "js"
PLUGINS = Path("/usr/share/orthanc/plugins")
MRN = "https://hospital.example/mrn"


class Orthanc(Process):
    def __init__(self, folder, **options):
        if not (PLUGINS / "libOrthancDicomWeb.so").exists():
            missing_peer("Orthanc with its DICOMweb plugin")
        folder.mkdir(parents=True, exist_ok=True)
        port = unused_port()
        self.dicom_port = unused_port()
        config = {
            "StorageDirectory": str(folder),
            "IndexDirectory": str(folder),
            "HttpPort": port,
            "DicomPort": self.dicom_port,
            "DicomAet": "ORTHANC",
            "RemoteAccessAllowed": False,
            "DefaultEncoding": "Utf8",
            "StableAge": 1,
            "SyncStorageArea": False,
            "Plugins": [str(PLUGINS / "libOrthancDicomWeb.so")],
            "DicomWeb": {"Enable": True},
        }
        (folder / "orthanc.json").write_text(json.dumps(config | options))
        super().__init__([program("Orthanc"), folder / "orthanc.json"], folder / "orthanc.log", port)
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=120)
        self.destination = {"kind": "dicom", "ae_title": "ORTHANC", "host": "127.0.0.1", "port": self.dicom_port}

    def know(self, node):
        self.http.put("/modalities/lewis", json=["LEWIS", "127.0.0.1", node.dicom_port]).raise_for_status()

    def upload(self, path):
        return self.http.post("/instances", content=path.read_bytes()).raise_for_status().json()

    def instances(self):
        return [
            pydicom.dcmread(BytesIO(self.http.get(f"/instances/{name}/file").content))
            for name in self.http.get("/instances").json()
        ]


class Medplum(Process):
    def __init__(self, folder):
        if not (JS / "node_modules/@medplum").exists():
            missing_peer("Medplum (make peers)")
        port = unused_port()
        super().__init__(
            [program("node"), "--experimental-websocket", JS / "medplum.js", port], folder / "medplum.log", port
        )
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=60)
        self.destination = {"kind": "fhir", "url": self.url, "patient_systems": {"HOSP": MRN}}

    def add_patient(self, value, born="1980-05-17", system=MRN, family="Testpatient"):
        patient = {
            "resourceType": "Patient",
            "identifier": [{"system": system, "value": value}],
            "birthDate": born,
            "name": [{"family": family}],
        }
        return "Patient/" + self.http.post("/Patient", json=patient).raise_for_status().json()["id"]

    def find(self, kind, **parameters):
        bundle = self.http.get(f"/{kind}", params={"_count": 1000, **parameters}).raise_for_status().json()
        return [entry["resource"] for entry in bundle.get("entry", [])]

    def problems(self, resource):
        return self.http.post("/$check", json=resource).json()


@contextmanager
def postgres():
    """The address of a new server. It will not run as root, so there it runs as `nobody`."""
    binaries = max(Path("/usr/lib/postgresql").glob("*/bin"), default="")
    initdb = program("initdb", str(binaries))
    server = program("postgres", str(binaries))
    port = unused_port()
    user = {"user": "nobody"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, "nobody")
        subprocess.run(
            [initdb, "-D", f"{folder}/db", "-U", "lewis", "-A", "trust", "-E", "UTF8", "--no-sync"],
            check=True,
            capture_output=True,
            cwd=folder,
            **user,
        )
        command = [server, "-D", f"{folder}/db", "-p", port, "-k", folder, "-h", "127.0.0.1", "-F"]
        process = Process(command, Path(folder, "log"), port, cwd=folder, **user)
        process.is_up = lambda: "ready to accept" in process.log.read_text()
        process.start()
        try:
            yield f"postgresql://lewis@127.0.0.1:{port}/postgres"
        finally:
            process.process.send_signal(3)
            process.process.wait()
