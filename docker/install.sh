#!/bin/sh
# install.sh SOURCE PREFIX [TORCH_INDEX]: the image's one build step, which also runs outside Docker.
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
(cd "$1" && cp -R pyproject.toml README.md LICENSE config dicom_node lewis_model reports "$copy")

python3 -m venv "$2"
if [ -n "${3:-}" ]; then
    "$2/bin/pip" install --no-cache-dir --constraint "$1/constraints.txt" --no-deps --index-url "$3" torch torchvision
fi
"$2/bin/pip" install --no-cache-dir --constraint "$1/constraints.txt" "$copy"
