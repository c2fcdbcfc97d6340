"""The settings of a node. `config/lewis-node.toml` explains each one."""

import socket
import tomllib
from contextlib import chdir
from datetime import tzinfo
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, IPvAnyNetwork, SecretStr, StringConstraints, ValidationError, model_validator
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, EnvSettingsSource
from tzlocal import get_localzone

from dicom_node.errors import SettingsError
from dicom_node.settings.destinations import Destination
from dicom_node.settings.values import AeTitle, Location, Port, Seconds, Secret, Section, Tls, is_loopback
from lewis_model.data.tables import read_text
from lewis_model.inference.runtime import Runtime
from reports.outputs import Outputs

Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$")]
Role = Literal["receiver", "worker", "web"]


class Dicom(Section, frozen=True):
    ae_title: AeTitle = "LEWIS"
    host: str = "127.0.0.1"
    port: Port = 11112
    quiet_s: Seconds = 20
    idle_timeout_s: Seconds = 30
    max_associations: int = Field(default=32, ge=1, le=500)
    tls: Tls | None = None


class Sender(Section, frozen=True):
    ae_title: AeTitle
    address: IPvAnyNetwork
    trimmed: bool = False
    commitment_port: Port | None = None
    stow_password: Secret | None = None

    def is_at(self, address: str) -> bool:
        host = ip_address(address)
        return (getattr(host, "ipv4_mapped", None) or host) in self.address


class Web(Section, frozen=True):
    host: str = "127.0.0.1"
    port: Port = 8080
    session_minutes: int = Field(default=60, ge=1, le=10_080)
    tls: Tls | None = None


class Model(Section, frozen=True):
    bundle: Location | None = None
    runtime: Runtime = Runtime.AUTO
    threads: int | None = Field(default=None, ge=1)
    require_capsule_images: bool = True


class Limits(Section, frozen=True):
    max_file_gib: float = Field(default=128, gt=0)
    min_free_gib: float = Field(default=1, ge=0)
    stall_s: Seconds = 120
    first_retry_s: Seconds = 2
    longest_retry_s: Seconds = 600
    takeover_s: Seconds = 30


class Settings(BaseSettings, extra="forbid", env_prefix="LEWIS_", env_nested_delimiter="__"):
    data: Location = Path("lewis-data")
    database: SecretStr | None = None
    name: Name | None = None
    roles: frozenset[Role] = frozenset({"receiver", "worker", "web"})
    timezone: ZoneInfo | None = None
    organization: str = "Unnamed site"
    shadow: bool = False
    retention_days: float = Field(default=30, ge=0)
    dicom: Dicom = Dicom()
    senders: tuple[Sender, ...] = ()
    web: Web = Web()
    model: Model = Model()
    outputs: Outputs = Outputs()
    limits: Limits = Limits()
    destinations: dict[Name, Destination] = {}

    @property
    def zone(self) -> tzinfo:
        return self.timezone or get_localzone()

    @property
    def node_name(self) -> str:
        """Without a shared database there is one node, which must know its own work under any host name."""
        return self.name or (socket.gethostname() if self.database else "local")

    def sender(self, ae_title: str, address: str) -> Sender | None:
        """The allowed sender with this title and address. Without a list, any on loopback."""
        if not self.senders and is_loopback(address):
            return Sender.model_construct(ae_title=ae_title)
        return next((each for each in self.senders if each.ae_title == ae_title and each.is_at(address)), None)

    @model_validator(mode="after")
    def _closed_by_default(self) -> Self:
        if not is_loopback(self.dicom.host) and not self.senders:
            raise ValueError("listening beyond loopback needs [[senders]], each with its AE title and address")
        if not is_loopback(self.web.host) and not self.web.tls:
            raise ValueError("serving the review page beyond loopback needs web.tls")
        if self.database and not self.database.get_secret_value().startswith("postgresql://"):
            raise ValueError("database must start with postgresql://")
        return self


def load_settings(path: Path | None = None, **options: Any) -> Settings:
    """Paths in the file are relative to it. An option is a value, or a section as a dictionary; None is unset."""
    try:
        written = tomllib.loads(read_text(path)) if path else {}
        values = _merged(_merged(written, EnvSettingsSource(Settings)()), options)
        with chdir(path.parent if path else "."):
            return Settings(**values)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SettingsError(f"{path} is not valid TOML: {error}.") from error
    except ValidationError as error:
        problems = "; ".join(map(_problem, error.errors(include_input=False)))
        raise SettingsError(f"The settings are not valid: {problems}.") from None


def _merged(below: dict[str, Any], above: dict[str, Any]) -> dict[str, Any]:
    merged = dict(below)
    for key, value in above.items():
        if isinstance(value, dict) and isinstance(merged.get(key, {}), dict):
            merged[key] = _merged(merged.get(key, {}), value)
        elif value is not None:
            merged[key] = value.absolute() if isinstance(value, Path) else value
    return merged


def _problem(error: ErrorDetails) -> str:
    message = "there is no such setting" if error["type"] == "extra_forbidden" else error["msg"]
    return ": ".join(filter(None, (".".join(map(str, error["loc"])), message.removeprefix("Value error, "))))
