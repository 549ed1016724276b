#!/usr/bin/env bash
# The step of action.yml that checks a mod. Its inputs arrive as variables, and are never read as code.
set -euo pipefail

aiprof=$(dirname "$0")/../aiprof
arguments=()

# Adds an argument for each line of $2 that is not blank, with $1 in front of it.
add_each() {
    local line
    while read -r line; do
        line=${line%$'\r'}
        [ -z "$line" ] || arguments+=("$1$line")
    done <<<"$2"
}

# Adds the option $1 if $2 is true.
add_switch() {
    case ${2:-false} in
        true) arguments+=("--$1") ;;
        false) ;;
        *)
            echo "::error::$1 must be true or false."
            exit 2
            ;;
    esac
}

# Keeps the worst exit code, so that every check runs and any of them can fail the step.
status=0
keep_worst() {
    [ "$1" -le "$status" ] || status=$1
}

# Appends its input to the job summary, with $1 before each line, up to $2 bytes. A summary may hold 1 MiB in all.
summarize() {
    LC_ALL=C awk -v indent="$1" -v most="$2" '
        { size += length($0) + 5; last = $0 }
        size <= most { print indent $0 }
        END { if (size > most) print "\nThe report is cut short here. Its last line is:\n\n    " last }
    ' >>"$GITHUB_STEP_SUMMARY"
}

# Runs a command of aiprof that writes Markdown, and puts its report and its errors in the summary.
report() {
    local errors
    errors=$(mktemp)
    "$aiprof" "$1" --format=markdown "${@:2}" 2>"$errors" | summarize "" 200000 || keep_worst $?
    if [ -s "$errors" ]; then
        printf '\nMessages:\n\n' >>"$GITHUB_STEP_SUMMARY"
        summarize "    " 50000 <"$errors"
    fi
    rm -f "$errors"
}

check_files() {
    arguments=()
    add_each --base= "${INPUT_BASE:-}"
    add_each --baseline= "${INPUT_BASELINE:-}"
    add_each --fail-on= "${INPUT_FAIL_ON:-}"
    add_switch require-checked "${INPUT_REQUIRE_CHECKED:-}"
    arguments+=(--)
    add_each "" "${INPUT_PATHS:-}"
    "$aiprof" validate --format=github "${arguments[@]}" || keep_worst $?

    # GitHub shows only a few annotations, so the summary has the whole report.
    # Indented text is a code block that nothing inside it can end.
    printf '## aiprof\n\n' >>"$GITHUB_STEP_SUMMARY"
    "$aiprof" validate --format=text "${arguments[@]}" 2>&1 | summarize "    " 500000 || :
}

check_balance() {
    local paths path before=$status
    arguments=()
    add_each "" "${INPUT_PATHS:-}"
    paths=("${arguments[@]:-.}")
    arguments=(--balance "--since=$INPUT_SINCE")
    add_each --base= "${INPUT_BASE:-}"
    add_each --max-shift= "${INPUT_MAX_SHIFT:-}"
    add_each --max-easier= "${INPUT_MAX_EASIER:-}"
    add_each --max-harder= "${INPUT_MAX_HARDER:-}"
    add_switch allow-unmeasured "${INPUT_ALLOW_UNMEASURED:-}"
    status=0
    for path in "${paths[@]}"; do
        echo >>"$GITHUB_STEP_SUMMARY"
        report diff "${arguments[@]}" -- "$path"
    done
    [ "$status" -eq 0 ] || echo "::error::The balance gate did not pass. The job summary says why."
    keep_worst "$before"
}

playtest() {
    local paths path before=$status
    arguments=()
    add_each "" "${INPUT_PATHS:-}"
    paths=("${arguments[@]:-.}")
    status=0
    for path in "${paths[@]}"; do
        arguments=("--in=$path")
        add_each --base= "${INPUT_BASE:-}"
        add_each --level= "${INPUT_PLAYTEST_LEVEL:-}"
        echo >>"$GITHUB_STEP_SUMMARY"
        report playtest "${arguments[@]}"
    done
    [ "$status" -eq 0 ] || echo "::error::The playtest did not pass. The job summary says why."
    keep_worst "$before"
}

check_files
arguments=()
add_switch playtest "${INPUT_PLAYTEST:-}"
if [ "${#arguments[@]}" -gt 0 ]; then
    playtest
fi
if [ -n "${INPUT_SINCE:-}" ]; then
    check_balance
elif [ -n "${INPUT_MAX_SHIFT:-}${INPUT_MAX_EASIER:-}${INPUT_MAX_HARDER:-}" ]; then
    echo "::error::A limit on the balance needs since, the revision to compare with."
    keep_worst 2
fi
exit "$status"
