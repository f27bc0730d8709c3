#!/bin/bash
# Unpacks ARCHIVE outside the checkout and runs its example, built by CMake and by pkg-config, with no Rust on PATH.
# Usage: install.sh ARCHIVE VECTOR_FILE...
set -euo pipefail

archive=$(realpath "$1")
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Rust may share a folder with the C++ tools, so the PATH is made of those alone.
mkdir "$work/bin" "$work/prefix"
for tool in "${CXX:-c++}" as ld cmake ninja pkg-config uname; do
    ln -s "$(command -v "$tool")" "$work/bin/"
done
bare() { PATH=$work/bin "$@"; }

tar -xzf "$archive" -C "$work/prefix" --strip-components=1
test -s "$work/prefix/share/doc/lurcher/LICENSE"
for file in "${@:?the vector files are not named}"; do
    cmp "$file" "$work/prefix/share/lurcher/vectors/$(basename "$file")"
done

cd "$work"
cp -r prefix/share/doc/lurcher/examples project

echo "With CMake:"
sed -i 's/balances PRIVATE lurcher::lurcher/&_static/' project/CMakeLists.txt
bare cmake -S project -B build -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" --log-level=WARNING > /dev/null
bare cmake --build build > build.log || { cat build.log; exit 1; }
bare build/orders

echo "With pkg-config:"
export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
read -ra compile <<< "$(bare pkg-config --cflags lurcher)"
read -ra shared <<< "$(bare pkg-config --libs lurcher)"
read -ra static <<< "$(bare pkg-config --libs lurcher-static)"
bare "${CXX:-c++}" -std=c++20 -O2 -Wall -Wextra -Wpedantic -Werror "${compile[@]}" -c project/orders.cpp
bare "${CXX:-c++}" orders.o "${shared[@]}" -o orders
bare "${CXX:-c++}" orders.o "${static[@]}" -o orders_static
LD_LIBRARY_PATH=$work/prefix/lib bare ./orders

echo "Linked statically by each, with the package removed:"
rm -r prefix
bare build/balances
bare ./orders_static | tail -n 1
