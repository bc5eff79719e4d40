#!/bin/sh
# A script as llvm-reduce takes them: it succeeds while the file is still interesting.
llc-22 -mtriple=x86_64 "$1" -o /dev/null 2>&1 | grep -q 'Cannot select'
