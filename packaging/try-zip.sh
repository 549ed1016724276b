#!/usr/bin/env bash
# Unpacks a release zip outside the checkout, and checks a mod and fights a duel with it, as a user would.
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
unzip -q "$1" -d "$folder"
cd "$folder"/aiprof-*

launcher=./aiprof
case $OSTYPE in msys* | cygwin*) launcher=./aiprof.cmd ;; esac
export AIPROF_CACHE=$folder/cache
# A launcher that passed over the zip's own Java would stop at this.
[ ! -d runtime ] || export JAVA_HOME=$folder/no-java

"$launcher" validate examples/clean-mod
"$launcher" duel gunner scrapper --in examples/clean-mod --duels 100
status=0
"$launcher" validate examples/pitfalls >/dev/null || status=$?
[ "$status" = 1 ]
