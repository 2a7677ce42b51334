#!/usr/bin/env bash
# Installs a wheel, an sdist and a git URL into clean environments outside the checkout, runs each,
# and checks that all of them generate the same smoke tier.
#
#   tests/install.sh python3.11 python3.12
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$1" -m venv builder
builder/bin/pip install --quiet build
git clone --quiet "$checkout" source
builder/bin/python -m build --outdir dist source >/dev/null

sources=(dist/*.whl dist/*.tar.gz "git+file://$scratch/source")
pythons=("$@")
for n in "${!sources[@]}"; do
  python=${pythons[n % ${#pythons[@]}]}
  "$python" -m venv "env$n"
  "env$n/bin/pip" install --quiet "${sources[n]}"
  "env$n/bin/hlospec" generate --proposal oob-mode --out "suite$n"
  "env$n/bin/hlospec" run --select '*/example/args' --exit-zero | grep -E '^xla|conformance'
  cmp suite0/manifest.jsonl "suite$n/manifest.jsonl"
  echo "ok: ${sources[n]} on $("env$n/bin/python" --version)"
  rm -rf "env$n"
done
