"""Peers that misbehave on request, and remember what they were sent."""

import socketserver
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

import hl7
import pydicom
from pynetdicom import AE, ALL_TRANSFER_SYNTAXES, AllStoragePresentationContexts, evt
from pynetdicom.sop_class import Verification

from tests.peers.processes import unused_port


class _Served:
    def start(self):
        self.server = self.open()
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self, *_):
        self.server.shutdown()
        self.server.server_close()

    __enter__ = start
    __exit__ = stop


class Pacs:
    """`answer` gives the status for each dataset."""

    def __init__(self, answer=lambda dataset: 0, syntaxes=ALL_TRANSFER_SYNTAXES, without=()):
        self.answer = answer
        self.port = unused_port()
        self.offered = []
        self.stored = []
        self.entity = AE("PACS")
        self.entity.maximum_associations = 50
        for sop_class in [Verification, *(context.abstract_syntax for context in AllStoragePresentationContexts)]:
            if sop_class not in without:
                self.entity.add_supported_context(sop_class, syntaxes)
        self.destination = {"kind": "dicom", "ae_title": "PACS", "host": "127.0.0.1", "port": self.port}

    def start(self):
        self.entity.start_server(("127.0.0.1", self.port), block=False, evt_handlers=[(evt.EVT_C_STORE, self._store)])
        return self

    def stop(self, *_):
        self.entity.shutdown()

    __enter__ = start
    __exit__ = stop

    def _store(self, event):
        content = event.encoded_dataset()
        dataset = pydicom.dcmread(BytesIO(content))
        self.offered.append((dataset.SOPInstanceUID, content))
        if (status := self.answer(dataset)) == 0:
            self.stored.append(dataset)
        return status


class Hl7Receiver(_Served):
    """Answers with each of `codes` in turn, then AA. One with a "|" is all that follows MSH; {} is MSH-10."""

    def __init__(self, *codes, line_end="\r"):
        self.line_end = line_end
        self.codes = list(codes)
        self.port = unused_port()
        self.messages = []
        self.destination = {"kind": "hl7", "host": "127.0.0.1", "port": self.port}

    def open(self):
        outer = self

        class Handler(socketserver.BaseRequestHandler):
            def handle(self):
                content = b""
                while not content.endswith(b"\x1c\r"):
                    if not (more := self.request.recv(65536)):
                        return
                    content += more
                outer.messages.append(content[1:-2].decode())
                code = outer.codes.pop(0) if outer.codes else "AA"
                control = hl7.parse(outer.messages[-1])["MSH.10"]
                msa = "MSA|AA|another" if code == "other" else f"MSA|{code}|{control}|Reason from the peer"
                rest = code.format(control) if "|" in code else msa
                answer = f"MSH|^~\\&|EHR||LEWIS||20260101||ACK|1|P|2.5.1\r{rest}\r".replace("\r", outer.line_end)
                self.request.sendall(f"\x0b{answer}\x1c\r".encode())

        socketserver.ThreadingTCPServer.allow_reuse_address = True
        return socketserver.ThreadingTCPServer(("127.0.0.1", self.port), Handler)


class HttpPeer(_Served):
    """`answer(method, path, headers, body)` gives the status, the headers and the body."""

    def __init__(self, answer, tls=None):
        self.answer = answer
        self.tls = tls
        self.port = unused_port()
        self.requests = []
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self.port}"

    def open(self):
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def handle_any(self):
                request = (
                    self.command,
                    self.path,
                    self.headers,
                    self.rfile.read(int(self.headers.get("Content-Length", 0))),
                )
                outer.requests.append(request)
                status, headers, body = outer.answer(*request)
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(body)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            do_GET = handle_any  # noqa: N815
            do_POST = handle_any  # noqa: N815
            do_PUT = handle_any  # noqa: N815

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        server.handle_error = lambda *_: None
        if self.tls:
            server.socket = self.tls.wrap_socket(server.socket, server_side=True)
        return server


def forwarding_to(server):
    def answer(method, path, headers, body):
        kept = {name: value for name, value in headers.items() if name.lower().startswith(("if-", "content-type"))}
        response = server.http.request(method, path, headers=kept, content=body)
        location = {"Location": response.headers["Location"]} if "Location" in response.headers else {}
        return response.status_code, location, response.content

    return answer
