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

add_each --base= "${INPUT_BASE:-}"
add_each --baseline= "${INPUT_BASELINE:-}"
add_each --fail-on= "${INPUT_FAIL_ON:-}"
case ${INPUT_REQUIRE_CHECKED:-false} in
    true) arguments+=(--require-checked) ;;
    false) ;;
    *)
        echo "::error::require-checked must be true or false."
        exit 2
        ;;
esac
arguments+=(--)
add_each "" "${INPUT_PATHS:-}"

status=0
"$aiprof" validate --format=github "${arguments[@]}" || status=$?

# GitHub shows only a few annotations, so the summary has the whole report, up to about the 1 MiB that it may hold.
# Indented text is a code block that nothing inside it can end.
"$aiprof" validate --format=text "${arguments[@]}" 2>&1 | LC_ALL=C awk '
    BEGIN { print "## aiprof\n" }
    { size += length($0) + 5; last = $0 }
    size <= 900000 { print "    " $0 }
    END { if (size > 900000) print "\nThe report is cut short here. Its last line is:\n\n    " last }
' >>"$GITHUB_STEP_SUMMARY" || :

exit "$status"
