name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In the oldest Ubuntu, since the program needs the build machine's glibc or newer.
          - { system: linux, runner: ubuntu-24.04, container: "ubuntu:22.04" }
          - { system: windows, runner: windows-2025 }
          - { system: macos, runner: macos-15 }
          - { system: macos, runner: macos-15-intel }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
      DEBIAN_FRONTEND: noninteractive
    steps:
      - name: Install what Python needs in a bare container
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes ca-certificates git libexpat1 libsqlite3-0 xauth xvfb
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12.10"
      - name: The tag names this version
        run: grep -qxF "VERSION = \"${GITHUB_REF_NAME#v}\"" cards/version.py
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --version 3.11 --yes --no-progress --allow-downgrade
      - name: Build
        run: python installer/build.py ${{ matrix.system }}
      - name: Install and smoke-test the .deb
        if: matrix.system == 'linux'
        run: |
          apt-get install --yes ./dist/*.deb
          xvfb-run python installer/prove.py /opt/deckdelve/deckdelve
      - name: Install and smoke-test setup.exe
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          Start-Process -Wait -FilePath (Get-Item dist/*-setup.exe).FullName -ArgumentList /S
          python installer/prove.py "$env:LOCALAPPDATA/Programs/Deckdelve/deckdelve.exe"
      - name: Mount and smoke-test the .dmg
        if: matrix.system == 'macos'
        run: |
          hdiutil attach -nobrowse -mountpoint /Volumes/Deckdelve dist/*.dmg
          python installer/prove.py /Volumes/Deckdelve/Deckdelve.app/Contents/MacOS/deckdelve
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: build
    # One failed build does not withhold the others. Running it again adds its download.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the downloads with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- deckdelve* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber deckdelve* SHA256SUMS
