# A tag such as v1.2.3 makes a draft release. Run by hand, this only builds and tries the zips.
name: Release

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
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, platform: windows-x64 }
          - { runner: macos-latest, platform: macos-arm64 }
          - { runner: macos-15-intel, platform: macos-x64 }
          - { runner: ubuntu-latest, platform: linux-x64 }
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Build
        run: mvn --batch-mode --no-transfer-progress -Pruntime "-Dplatform=$PLATFORM" -DskipTests package
      - name: Try both zips
        run: for zip in cli/target/aiprof-*.zip; do packaging/try-zip.sh "$zip"; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          # The zip without Java is the same everywhere, so only Linux's is kept.
          path: ${{ runner.os == 'Linux' && 'cli/target/aiprof-*.zip' || format('cli/target/aiprof-*-{0}.zip', matrix.platform) }}
          if-no-files-found: error

  verify:
    uses: ./.github/workflows/ci.yml

  publish:
    if: github.ref_type == 'tag'
    needs: [build, verify]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that the tag is the version that was built
        run: test -f "aiprof-${GITHUB_REF_NAME#v}.zip"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- *.zip > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "aiprof ${GITHUB_REF_NAME#v}" ./*.zip SHA256SUMS
