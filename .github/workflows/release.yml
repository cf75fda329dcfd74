name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  build:
    needs: test
    strategy:
      matrix:
        # An executable needs its builder's C library or a newer one, so Linux is the oldest.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install -r requirements.txt
      - name: Build for Linux
        if: runner.os == 'Linux'
        run: |
          pyinstaller build.spec
          dist/golf-solitaire solve 1 | grep 'best score -3'
          tar -czf "golf-solitaire-linux-$RUNNER_ARCH.tar.gz" -C dist golf-solitaire
      - name: Build for Windows
        if: runner.os == 'Windows'
        run: |
          pyinstaller build.spec
          dist/golf-solitaire.exe solve 1 | grep 'best score -3'
          mv dist/golf-solitaire.exe "golf-solitaire-windows-$RUNNER_ARCH.exe"
      - name: Build for macOS
        if: runner.os == 'macOS'
        run: |
          pyinstaller build.spec -- --onedir
          app="dist/Golf Solitaire.app"
          "$app/Contents/MacOS/golf-solitaire" solve 1 | grep 'best score -3'
          ditto -c -k --keepParent "$app" "golf-solitaire-macos-$RUNNER_ARCH.zip"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ runner.os }}
          path: golf-solitaire-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" golf-solitaire-* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
