# Copy this to .github/workflows/aiprof.yml in your mod's repository, and set the repository variable
# AIPROF_REPOSITORY to the owner/name of aiprof's. Settings come from the mod's aiprof.toml.
name: aiprof

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  validate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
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
      - name: Check the mod
        run: .aiprof/aiprof validate --format github
