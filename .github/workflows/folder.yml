name: Self-contained folder

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m tools.build_folder
      - run: python -m tools.try_install dist/Addends/Addends
      - uses: actions/upload-artifact@v4
        with:
          name: Addends-${{ matrix.os }}
          path: dist/Addends-*
