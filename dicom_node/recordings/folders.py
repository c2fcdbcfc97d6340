"""The files that a user means by a folder, without those that a NAS, an archiver or a file manager left in it."""

import os
from pathlib import Path

from natsort import natsorted, ns

from dicom_node.errors import InputError
from lewis_model.data.images import IMAGE_SUFFIXES

HIDDEN_FOLDER_MARKS = (".", "@", "#", "$")
TOOLS_FOLDERS = {"__macosx", "__thumb", "lost+found", "recycler", "system volume information"}
MIN_NUMBERED_SHARE = 0.9


def visible_files(folder: Path) -> list[Path]:
    """Return the files under a folder, with the numbers in their names in numeric order."""
    files = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            each for each in folders if not (each.startswith(HIDDEN_FOLDER_MARKS) or each.lower() in TOOLS_FOLDERS)
        ]
        files += [Path(parent, name) for name in names if not name.startswith(".")]
    return natsorted(filter(Path.is_file, files), alg=ns.PATH | ns.IGNORECASE)


def visible_images(folder: Path) -> list[Path]:
    """Return the images among a folder's `visible_files`."""
    return [path for path in visible_files(folder) if path.suffix.lower() in IMAGE_SUFFIXES]


def stills_in(folder: Path) -> list[Path]:
    """Return the stills of one recording in order. Among numbered ones, a `folder.jpg` or a logo is no frame.

    Raises:
        InputError: They lie in several folders.
    """
    images = visible_images(folder)
    numbered = [path for path in images if any(map(str.isdigit, path.stem))]
    stills = numbered if len(numbered) >= MIN_NUMBERED_SHARE * len(images) else images
    if len({path.parent for path in stills}) > 1:
        raise InputError(f"{folder} holds images in several folders; name the one that is the recording.")
    return stills
