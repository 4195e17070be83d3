#!/usr/bin/env bash
# Runs the script tests with the extension built under AddressSanitizer (Linux, GCC), in a copy of the project.
set -euo pipefail
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cd "$(dirname "$0")/../.."
git ls-files -z | xargs -0 cp --parents -t "$copy"
cd "$copy"

# The tests switch stacks with greenlet, which the checks of stack frames would mistake for faults.
export CFLAGS="-fsanitize=address --param=asan-stack=0" LDFLAGS=-fsanitize=address
engine=$(./run which editor | tail -n 1)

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
# Exports and compiled projects hold none of our C.
GODOT=$copy/godot ./run test tests/scripts -k "not example and not an_export_prints and not compiled" "$@"
