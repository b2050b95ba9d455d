#!/bin/sh
# Fuzzes each variant of the kernel, side by side, from a fixed seed and an empty corpus.
#   tests/c/fuzz.sh 5000     that many inputs for each
#   tests/c/fuzz.sh 1200s    that many seconds
# It needs cmake, and clang with its sanitizer runtimes. Set CLANG to choose the compiler.
set -eu

amount=${1:-}
case ${amount%s} in
'' | 0* | *[!0-9]*)
    echo "usage: $0 RUNS | SECONDSs    for example 5000, or 1200s" >&2
    exit 2
    ;;
"$amount") limit=-runs=$amount ;;
*) limit=-max_total_time=${amount%s} ;;
esac

cd "$(dirname "$0")/../.."
build=build-fuzz
cmake -S . -B $build -DCMAKE_C_COMPILER="${CLANG:-clang}" -DGRIDHIT_FUZZ=ON >/dev/null
cmake --build $build --target gridhit_fuzzers --parallel 3 >/dev/null

fuzz() {
    program=$build/tests/c/fuzz_$1 corpus=$build/corpus-$1 log=$build/fuzz-$1.log
    rm -rf "$corpus"
    mkdir "$corpus"
    if "$program" "$limit" -seed=1 -max_len=512 -len_control=0 -timeout=30 -reload=0 -print_funcs=0 \
        -artifact_prefix="$build/$1-" "$corpus" 2>"$log"; then
        echo "$program: $(grep DONE "$log")"
    else
        grep -v '^#[0-9]' "$log" >&2
        echo "To repeat it, run $program on the file named above." >&2
        return 1
    fi
}

running=
for variant in one_lane four_lanes; do
    fuzz $variant &
    running="$running $!"
done
status=0
for job in $running; do wait "$job" || status=1; done
exit $status
