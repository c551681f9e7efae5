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
          # The oldest Ubuntu, since the program needs the build machine's glibc or newer.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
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
          sudo apt-get update
          sudo apt-get install --yes xvfb ./dist/*.deb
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
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the downloads with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- deckdelve* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes deckdelve* SHA256SUMS
