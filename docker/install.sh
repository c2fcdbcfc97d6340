#!/bin/sh
# install.sh SOURCE PREFIX [TORCH_INDEX]: the image's one build step, which also runs outside Docker.
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
(cd "$1" && cp -R pyproject.toml README.md LICENSE dicom_node lewis_model reports "$copy")

python3 -m venv "$2"
if [ -n "${3:-}" ]; then
    # shellcheck disable=SC2046
    "$2/bin/pip" install --no-cache-dir --no-deps --index-url "$3" $(grep -oE 'torch(vision)?==[0-9.]+' "$copy/pyproject.toml")
fi
"$2/bin/pip" install --no-cache-dir "$copy"
