# shellcheck shell=sh disable=SC2154 # The launcher sets root and jar.
# The part of the launcher that only a checkout needs: it keeps the jar up to date.

find_sources() {
    find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main "$root/examples/ci" "$@"
}

# Folders count too, since deleting a file changes its folder.
is_stale() {
    [ ! -f "$jar" ] || [ -n "$(find_sources -newer "$jar")" ]
}

build_if_stale() {
    is_stale || return 0
    lock=${jar%/*}/build.lock
    { mkdir -p "${jar%/*}" 2>/dev/null && [ -w "${jar%/*}" ]; } || fail "aiprof must be built, but $root is read-only."
    (
        take_lock
        trap 'rm -f "$lock"' EXIT
        trap 'exit 2' HUP INT TERM
        if is_stale; then build; fi
    )
}

take_lock() {
    until (set -C && echo $$ >"$lock") 2>/dev/null; do
        if lock_is_abandoned; then rm -f "$lock"; else sleep 1; fi
        [ -e "$lock" ] || [ -w "${lock%/*}" ] || fail "cannot write $lock."
    done
}

lock_is_abandoned() {
    owner=$(cat "$lock" 2>/dev/null) || return 1
    { [ -n "$owner" ] && ! kill -0 "$owner" 2>/dev/null; } || [ -n "$(find "$lock" -mmin +15 2>/dev/null)" ]
}

build() {
    command -v mvn >/dev/null || fail "aiprof must be built, which needs Maven (mvn) and JDK 17 or later."
    echo "Building aiprof..." >&2
    # A file dated in the future would make every later run build again.
    find_sources -newer "$lock" -exec touch {} +
    touch "$lock"
    forget_deleted_resources
    log=${jar%/*}/build.log
    if ! (cd "$root" && mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package) >"$log" 2>&1 </dev/null; then
        # Some builds of Maven write colour codes even in batch mode.
        sed "s/$(printf '\033')\[[0-9;]*m//g" "$log" >&2
        fail "the build failed. It needs Maven, and JDK 17 or later from https://adoptium.net."
    fi
    # Dated from the start of the build, so that an edit made meanwhile counts. Moved, so that no run sees half a jar.
    touch -r "$lock" "${jar%/*}/quick/aiprof.jar"
    mv -f "${jar%/*}/quick/aiprof.jar" "$jar"
}

# Maven drops the classes of a deleted source, but would keep its copy of a deleted resource.
forget_deleted_resources() {
    for classes in "$root"/*/target/quick/classes; do
        [ -d "$classes" ] || continue
        rm -f "${classes%/*}"/*.jar
        (cd "$classes" && find . -type f ! -name '*.class') | while IFS= read -r copy; do
            [ -e "$classes/../../../src/main/resources/$copy" ] || rm -f "$classes/$copy"
        done
    done
}
