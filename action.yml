name: aiprof
description: Check the AI profiles of an Oni mod, with annotations and a job summary.
branding:
  icon: crosshair
  color: purple

inputs:
  paths:
    description: The files, folders, packages or zips to check, one on each line.
    default: .
  base:
    description: The game underneath, such as an index file, one path on each line. By default, what aiprof.toml says.
  baseline:
    description: A file of accepted findings. By default, what aiprof.toml says.
  fail-on:
    description: The lowest level that fails the step (error, warning or note). By default, what aiprof.toml says, or error.
  require-checked:
    description: With true, the step fails if anything could not be checked.
    default: "false"

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 17
    - name: Check the mod
      shell: bash
      env:
        AIPROF_CACHE: "off"
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_REQUIRE_CHECKED: ${{ inputs.require-checked }}
      run: |
        "$GITHUB_ACTION_PATH/packaging/action.sh"
