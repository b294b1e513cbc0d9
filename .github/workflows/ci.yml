name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # tests/released reads the notebooks of the released commit.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run
        env:
          # The runner comes with Chrome, and Ubuntu packages Chromium only as a snap.
          AOC_LAB_BROWSER: google-chrome
