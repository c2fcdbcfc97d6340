"""The kinds of value that several sections share."""

import os
import ssl
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, FilePath, StringConstraints, model_validator

from dicom_node.errors import SettingsError

AeTitle = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[ -\[\]-~]{1,16}$")]
Port = Annotated[int, Field(ge=1, le=65535)]
Seconds = Annotated[float, Field(gt=0, le=86_400)]
Location = Annotated[Path, AfterValidator(Path.absolute)]
File = Annotated[FilePath, AfterValidator(Path.absolute)]


class Section(BaseModel, extra="forbid", frozen=True):
    pass


class Secret(Section, frozen=True):
    """Where a secret is kept. The settings never hold one themselves."""

    env: str | None = None
    file: File | None = None

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        if (self.env is None) == (self.file is None):
            raise ValueError('give either { env = "NAME" } or { file = "PATH" }')
        return self

    def reveal(self) -> str:
        try:
            value = self.file.read_text(encoding="utf-8-sig") if self.file else os.environ.get(self.env or "", "")
        except (OSError, UnicodeDecodeError) as error:
            raise SettingsError(f"The secret in {self.file} cannot be read.") from error
        if not value.strip():
            raise SettingsError(f"The secret in {self.file or self.env} is empty or not set.")
        return value.strip()


class Tls(Section, frozen=True):
    """Our own certificate and key, and the authority that the peer's certificate must come from."""

    certificate: File | None = None
    key: File | None = None
    ca: File | None = None

    def context(self, *, server: bool = False) -> ssl.SSLContext:
        """A server asks for client certificates when it has a `ca`. A client without one trusts the system's."""
        try:
            purpose = ssl.Purpose.CLIENT_AUTH if server else ssl.Purpose.SERVER_AUTH
            context = ssl.create_default_context(purpose, cafile=self.ca)
            if self.certificate or server:
                context.load_cert_chain(self.certificate or "", self.key)
        except OSError as error:
            raise SettingsError(f"The TLS certificate, key or authority cannot be loaded: {error}.") from error
        if server and self.ca:
            context.verify_mode = ssl.CERT_REQUIRED
        return context


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
