name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # An executable needs its builder's C library or a newer one. This has 2.34, the oldest that
      # the speech library allows.
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          docker run --rm --volume "$PWD:/golf" --workdir /golf almalinux:9 bash -ec '
            dnf install --assumeyes binutils python3.11 python3.11-pip
            python3.11 -m venv /venv
            /venv/bin/pip install -r requirements.txt
            /venv/bin/pyinstaller build.spec
            /venv/bin/pyinstaller build.spec -- --onedir'
          sudo chown -R "$USER" .
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends desktop-file-utils openbox wmctrl \
            x11-utils x11-xkb-utils xclip xdotool xvfb
      - name: Build for Windows or macOS
        if: runner.os != 'Linux'
        run: |
          pip install -r requirements.txt
          pyinstaller build.spec
          pyinstaller build.spec -- --onedir
      - run: python -m tools.make_downloads
      - run: pip install uv
      - name: Test
        run: uv run --group test --extra speech pytest --built
      - name: Unpack each archive and open its window
        run: uv run --group test pytest --built --no-skips tests/real_window/test_downloads.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/downloads/*
          if-no-files-found: error

  # A system that fails has uploaded nothing, and does not hold back the others. Running the failed
  # jobs again adds its archives to the release.
  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.check.result == 'success' }}
    needs: [check, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          ls golf-solitaire-*
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" golf-solitaire-* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
