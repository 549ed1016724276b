# Copy this to .github/workflows/aiprof.yml in your mod's repository, and set the repository variable
# AIPROF_REPOSITORY to the owner/name of aiprof's. Settings come from the mod's aiprof.toml.
name: aiprof

on:
  push:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      # aiprof passes over hidden folders, so its own examples are not checked with the mod.
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.AIPROF_REPOSITORY }}
          path: .aiprof
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
          cache-dependency-path: .aiprof/**/pom.xml
      # Fights need the game's values: see "What fights need" in aiprof's docs/ci.md. Without them, remove playtest.
      - name: Check and playtest the mod
        if: github.event_name != 'pull_request'
        uses: ./.aiprof
        with:
          playtest: true
      # The label "unmeasured" says that someone has tried in the game what aiprof cannot measure.
      - name: Check and playtest the mod, and gate its balance
        if: github.event_name == 'pull_request'
        uses: ./.aiprof
        with:
          playtest: true
          since: ${{ github.event.pull_request.base.sha }}
          max-easier: 10
          max-harder: 10
          allow-unmeasured: ${{ contains(github.event.pull_request.labels.*.name, 'unmeasured') }}
