"""Load the settings from a TOML file, the environment and command-line options."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_settings import EnvSettingsSource

from dicom_node.errors import SettingsError
from dicom_node.settings.site import Settings
from dicom_node.settings.values import BASE_FOLDER

MAX_FILE_BYTES = 512 * 2**20


def load_settings(path: Path | None = None, **options: Any) -> Settings:
    """Return the settings. Options override the environment, which overrides the file.

    Args:
        path: The settings file, if there is one. Relative paths in it and in the environment start from its folder.
        options: A setting's value, or a section as a dictionary. None leaves a setting as it is.

    Raises:
        SettingsError: The file cannot be read, or a setting is invalid. The message quotes no value.
    """
    values = _merged(_merged(_read_toml(path) if path else {}, EnvSettingsSource(Settings)()), options)
    token = BASE_FOLDER.set(path.parent.resolve() if path else Path())
    try:
        return Settings(**values)
    except ValidationError as error:
        problems = "; ".join(map(_problem, error.errors(include_input=False)))
        raise SettingsError(f"The settings are not valid: {problems}.") from None
    finally:
        BASE_FOLDER.reset(token)


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SettingsError(f"{path} is larger than the limit of {MAX_FILE_BYTES >> 20} MiB.")
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise SettingsError(f"{path} is not UTF-8 text; save it as UTF-8.") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SettingsError(f"{path} is not valid TOML: {error}.") from error


def _merged(below: dict[str, Any], above: dict[str, Any]) -> dict[str, Any]:
    merged = dict(below)
    for key, value in above.items():
        if isinstance(value, dict) and isinstance(merged.get(key, {}), dict):
            merged[key] = _merged(merged.get(key, {}), value)
        elif value is not None:
            merged[key] = value.absolute() if isinstance(value, Path) else value
    return merged


def _problem(error: Mapping[str, Any]) -> str:
    message = "there is no such setting" if error["type"] == "extra_forbidden" else error["msg"]
    return ": ".join(filter(None, (".".join(map(str, error["loc"])), message.removeprefix("Value error, "))))
