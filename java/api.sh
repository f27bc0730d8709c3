#!/bin/bash
# Prints the public names and signatures of compiled classes, sorted so that the compiler's order does not show.
# Usage: api.sh CLASSES_DIRECTORY
set -euo pipefail

# Consumer inherits public methods from ConsumerBase, which is not public itself.
javap -protected -constants "$1"/io/lurcher/*.class |
    sed -E 's/\b(io\.lurcher|java\.lang)\.//g' |
    awk '
        /\{$/ {
            shown = /^public|class ConsumerBase /
            match($0, /(class|interface) [A-Za-z0-9$]+/)
            split(substr($0, RSTART, RLENGTH), words)
            sub(/ \{$/, "")
            if (shown) print words[2] "\t0\t" $0
        }
        shown && /;$/ { print words[2] "\t1\t" $0 }
    ' |
    LC_ALL=C sort | cut -f 3
