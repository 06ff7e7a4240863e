#!/bin/sh
# Rewrites the lock files from pyproject.toml. Needs uv. Pass --upgrade for newer versions.
set -eu
cd "$(dirname "$0")/.."
compile="uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate"
$compile --custom-compile-command scripts/lock.sh -o requirements.lock "$@"
$compile --custom-compile-command scripts/lock.sh -o requirements-dev.lock \
    --all-extras --constraint requirements.lock "$@"
