# A GitHub Actions workflow: copy it to .github/workflows/, and put in your own adapter's name.
# It expects requirements.txt to install your backend and one fixed version of hlospec, and
# expectations.yaml to hold your known failures.
name: StableHLO conformance
on: [push, pull_request]

jobs:
  run:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12", cache: pip}
      - run: pip install -r requirements.txt
      - run: >
          hlospec run --tier standard --backend my_backend:MyBackend
          --shard ${{ matrix.shard }}/4 --out results --exit-zero
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: results

  gate:
    needs: run
    if: ${{ !cancelled() }} # a lost shard must turn the gate red, not skip it
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.12", cache: pip}
      - run: pip install -r requirements.txt
      - uses: actions/download-artifact@v4
        with: {pattern: shard-*, path: shards}
      - run: hlospec report shards/* --expect expectations.yaml --out report
      - if: ${{ !cancelled() }}
        run: cat report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with: {name: report, path: report}
