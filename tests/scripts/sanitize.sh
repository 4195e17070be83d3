#!/usr/bin/env bash
# Runs the script tests with freed memory overwritten, and then with the extension built under AddressSanitizer
# in a copy of the project (Linux, GCC).
set -euo pipefail
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cd "$(dirname "$0")/../.."
python=$PWD/.venv/bin/python
engine=$(./run which editor)
# Exports and compiled projects hold none of our C, and both tools change how much memory is used.
tests=(test tests/scripts -k "not example and not an_export and not compiled and not memory_flat" "$@")
MALLOC_PERTURB_=165 PYTHONMALLOC=malloc ./run "${tests[@]}"

git ls-files -z | xargs -0 cp --parents -t "$copy"
cp -r --parents .godot/imported "$copy"
cd "$copy"

# The tests switch stacks with greenlet, which the checks of stack frames would mistake for faults.
export CFLAGS="-fsanitize=address --param=asan-stack=0" LDFLAGS=-fsanitize=address

# The engine opens extensions with RTLD_DEEPBIND, which the sanitizer refuses.
cc -shared -fPIC -o shallow.so -x c - <<'C'
#define _GNU_SOURCE
#include <dlfcn.h>
void *dlopen(const char *file, int mode) {
    return ((void *(*)(const char *, int))dlsym(RTLD_NEXT, "dlopen"))(file, mode & ~RTLD_DEEPBIND);
}
C
# The interpreter is never finalised, so leaks are left to the tests that measure memory.
cat >godot <<SH
#!/bin/sh
export ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0 PYTHONMALLOC=malloc
LD_PRELOAD="$copy/shallow.so $(cc -print-file-name=libasan.so)" exec "$engine" "\$@"
SH
chmod +x godot
GODOT=$copy/godot "$python" -P -m nyuron "${tests[@]}"
