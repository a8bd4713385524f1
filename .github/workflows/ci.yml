name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    # The tests start Debian's Chromium, which Ubuntu has only as a snap.
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  short-game:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install by the double-click file, and play
        if: runner.os == 'Windows'
        shell: cmd
        env:
          PY_PYTHON3: ${{ matrix.python }}
        run: call .\start-windows.cmd --help && .venv\Scripts\python -m tests.short_game
      - name: Install by the double-click file, and play
        if: runner.os == 'macOS'
        env:
          PYTHON: python
        run: ./start-mac.command --help && .venv/bin/python -m tests.short_game
