#!/bin/bash
# Installs the package into an empty project, with no Rust on PATH, and runs its example.
# Usage: package.sh ZIP VECTOR_FILE...
set -euo pipefail

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
mkdir "$project"/{artifacts,examples,tools}
cp "$1" "$project/artifacts"
shift
for tool in php composer sh env; do
    ln -s "$(command -v $tool)" "$project/tools"
done
cd "$project"
isolated() {
    env -i PATH="$project/tools" COMPOSER_HOME="$project/home" COMPOSER_ALLOW_SUPERUSER=1 "$@"
}

echo '{"repositories": [{"type": "artifact", "url": "artifacts"}, {"packagist.org": false}]}' > composer.json
isolated composer require --quiet --no-interaction lurcher/lurcher
cp vendor/lurcher/lurcher/examples/orders.php examples
isolated php examples/orders.php

[ $# -gt 0 ] || { echo "no vector files were named" >&2; exit 1; }
for file in LICENSE "${@/#/vectors/}"; do
    [ -s "vendor/lurcher/lurcher/$file" ] || { echo "the package lacks $file" >&2; exit 1; }
done
