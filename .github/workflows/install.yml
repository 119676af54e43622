name: Install

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  pins:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v9.0.0
      - run: python3 -m tools.check_pins

  install:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
        python: ["3.11", "3.14"]
        include:
          - { os: windows-11-arm, python: "3.14", architecture: x64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        id: python
        with:
          python-version: ${{ matrix.python }}
          architecture: ${{ matrix.architecture }}
      - uses: astral-sh/setup-uv@v9.0.0
      - name: From a clone, at the pinned versions
        run: |
          python start.py sums 5
          python -m tools.try_install python "$GITHUB_WORKSPACE/start.py"
      - name: In one line, at the newest versions
        env:
          UV_PYTHON: ${{ steps.python.outputs.python-path }}
          UV_TOOL_BIN_DIR: ${{ runner.temp }}/bin
        run: |
          uv tool install .
          python -m tools.try_install "$UV_TOOL_BIN_DIR/addends"

  lowest:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v9.0.0
      - run: uv venv --python 3.11 && uv pip install --resolution lowest-direct .
      - run: python3 -m tools.try_install .venv/bin/addends

  folder:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: python -m tools.build_folder
      - run: python -m tools.try_install dist/Addends/Addends
      - uses: actions/upload-artifact@v7
        with:
          name: Addends-${{ matrix.os }}
          path: dist/Addends-*
