#!/bin/bash
# Runs the tests under each sanitizer, after showing that it finds the faults of child/planted.hpp.
# Usage: sanitize.sh BUILD_FOLDER
set -euo pipefail

build=$1
export LURCHER_REPEAT=${LURCHER_REPEAT:-3}
export ASAN_OPTIONS=detect_leaks=1:detect_stack_use_after_return=1
TSAN_OPTIONS=suppressions=$(realpath "$(dirname "$0")/thread-sanitizer.supp"):atexit_sleep_ms=0
export TSAN_OPTIONS

# GCC 12's sanitizers crash at start on kernels that spread addresses widely. Some containers forbid this remedy.
run=()
if setarch -R true 2> /dev/null; then
    run=(setarch -R)
fi

# finds SANITIZER FAULT REPORT
finds() {
    local output
    if output=$("${run[@]}" "$build/child_$1" "plant-$2" embedded+temp: 2>&1) ||
        [[ $output != *"$3"* || $output != *planted.hpp* ]]; then
        printf '%s\nThe %s sanitizer missed the planted %s.\n' "$output" "$1" "$2" >&2
        return 1
    fi
    echo "The $1 sanitizer found the planted $2."
}

finds address use-after-free "AddressSanitizer: heap-use-after-free"
finds address leak "LeakSanitizer: detected memory leaks"
finds thread race "ThreadSanitizer: data race"

declare -A running
for sanitizer in address thread; do
    "${run[@]}" "$build/tests_$sanitizer" --gtest_brief=1 > "$build/$sanitizer.log" 2>&1 &
    running[$sanitizer]=$!
done
status=0
for sanitizer in address thread; do
    wait "${running[$sanitizer]}" || status=1
    echo "Under the $sanitizer sanitizer:"
    cat "$build/$sanitizer.log"
done
exit "$status"
