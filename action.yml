name: aiprof
description: Check the AI profiles of an Oni mod, playtest it and gate its balance, with annotations and a job summary.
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
  since:
    description: A git revision to compare the mod with. The changes and their effect on the balance go in the job summary.
  max-shift:
    description: With since, the step fails if a win rate shifts by more than this many points.
  max-easier:
    description: The same, only for shifts that make the game easier.
  max-harder:
    description: The same, only for shifts that make the game harder.
  allow-unmeasured:
    description: With true, the limits pass although some changes could not be measured.
    default: "false"
  playtest:
    description: With true, each path is playtested. Its table goes in the job summary, and a broken expectation fails the step.
    default: "false"
  playtest-level:
    description: With playtest, take all the enemies of this level. By default, those that the mod adds or changes.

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
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_MAX_SHIFT: ${{ inputs.max-shift }}
        INPUT_MAX_EASIER: ${{ inputs.max-easier }}
        INPUT_MAX_HARDER: ${{ inputs.max-harder }}
        INPUT_ALLOW_UNMEASURED: ${{ inputs.allow-unmeasured }}
        INPUT_PLAYTEST: ${{ inputs.playtest }}
        INPUT_PLAYTEST_LEVEL: ${{ inputs.playtest-level }}
      run: |
        "$GITHUB_ACTION_PATH/packaging/action.sh"
