name: Build
on: [push, pull_request]
permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    container: debian:12 # the release whose clang-format and clang-tidy the code is held to
    steps:
      - run: apt-get update && apt-get install -y git curl bzip2
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - uses: mamba-org/setup-micromamba@v2
        with: { init-shell: none, generate-run-shell: false }
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, run: ./run }
          - { system: macos-latest, run: ./run }
          - { system: windows-latest, run: ./run.cmd }
    runs-on: ${{ matrix.system }}
    env:
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/.cache/vcpkg-binaries,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        if: runner.os != 'Linux'
        with:
          path: .cache/vcpkg-binaries
          key: vcpkg-${{ matrix.system }}-${{ hashFiles('vcpkg.json') }}
      - name: Test, the pinned replay included
        run: ${{ matrix.run }} test
      - name: Package
        run: ${{ matrix.run }} package
      - uses: actions/upload-artifact@v4
        with:
          name: blindside-${{ matrix.system }}
          path: build/packages/blindside*
          if-no-files-found: error
