"""The `[destinations.NAME]` sections, which say where results go."""

from typing import Annotated, Literal, Self

from pydantic import Field, HttpUrl, model_validator

from dicom_node.settings.values import AeTitle, Port, Seconds, Secret, Section, Tls, is_loopback


class _Destination(Section, frozen=True):
    send: Literal["preliminary", "signed"] = "preliminary"
    timeout_s: Seconds = 60
    tls: Tls | None = None


class Smart(Section, frozen=True):
    """The client credentials for SMART Backend Services."""

    token_url: HttpUrl
    client_id: str
    private_key: Secret
    key_id: str
    algorithm: Literal["RS384", "ES384"] = "RS384"
    scope: str = "system/*.read system/*.write"


class HttpDestination(_Destination, frozen=True):
    """The URL and the credentials of a destination that is reached over HTTP."""

    url: HttpUrl
    token: Secret | None = None
    username: str | None = None
    password: Secret | None = None
    smart: Smart | None = None

    @model_validator(mode="after")
    def _credentials_are_safe(self) -> Self:
        if sum(map(bool, (self.token, self.password, self.smart))) > 1 or bool(self.username) != bool(self.password):
            raise ValueError("give one of token, smart, or username with password")
        for url in [self.url, self.smart.token_url] if self.smart else [self.url]:
            if url.username or url.password:
                raise ValueError("a URL must not hold a password; use username and password")
            if (self.token or self.smart) and url.scheme == "http" and not is_loopback((url.host or "").strip("[]")):
                raise ValueError("a token is only sent over https")
        return self


class DicomDestination(_Destination, frozen=True):
    """A PACS that takes C-STORE.

    Attributes:
        remind: Tell it regularly, by a query, that the node is up.
    """

    kind: Literal["dicom"]
    ae_title: AeTitle
    host: str
    port: Port
    retire_earlier: bool = False
    remind: bool = True


class StowDestination(HttpDestination, frozen=True):
    """An archive that takes DICOMweb STOW-RS."""

    kind: Literal["stow"]
    retire_earlier: bool = False


class Code(Section, frozen=True):
    """A site's own code for the Lewis score."""

    system: str
    code: str
    display: str = "Lewis score"


class FhirDestination(HttpDestination, frozen=True):
    """A FHIR server that takes a transaction Bundle.

    Attributes:
        patient_systems: The identifier system for each Issuer of Patient ID. "" stands for no issuer.
    """

    kind: Literal["fhir"]
    patient_systems: dict[str, str] = Field(default_factory=dict)
    accession_system: str | None = None
    score_code: Code | None = None


class ObservationDestination(FhirDestination, frozen=True):
    """A FHIR server that takes only a lone Observation.

    Attributes:
        vendor: Shapes the Observation by that vendor's published rules.
        test_patient: The id of a Patient on the server, under which `check` tries a search.
    """

    kind: Literal["fhir-observation"]  # type: ignore[assignment]
    send: Literal["preliminary", "signed"] = "signed"
    vendor: Literal["oracle-health"] | None = None
    test_patient: str | None = None

    @model_validator(mode="after")
    def _vendor_takes_it(self) -> Self:
        if self.vendor and not (self.score_code and self.send == "signed"):
            raise ValueError("Oracle Health takes only signed results, under a score_code of its own")
        return self


class Hl7Destination(_Destination, frozen=True):
    """A receiver of HL7 v2 messages over MLLP."""

    kind: Literal["hl7"]
    send: Literal["preliminary", "signed"] = "signed"
    host: str
    port: Port
    sending_facility: str = ""
    receiving_application: str = ""
    receiving_facility: str = ""
    assigning_authority: str = ""
    attach_pdf: bool = False


Destination = Annotated[
    DicomDestination | StowDestination | FhirDestination | ObservationDestination | Hl7Destination,
    Field(discriminator="kind"),
]
