#!/usr/bin/env bash
# Write requirements*.txt from pyproject.toml. Needs uv.
set -euo pipefail
cd "$(dirname "$0")/.."
pin() { uv export --quiet --no-hashes --no-header --no-annotate --no-default-groups "$@"; }
pin -o requirements.txt
pin -o requirements-dev.txt --group dev
pin -o requirements-benchmarks.txt --group benchmarks
rm uv.lock
