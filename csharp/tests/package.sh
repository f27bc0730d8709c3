#!/usr/bin/env bash
# Installs the package into an empty project, with no Rust on PATH, and runs the example.
# Usage: package.sh FEED VERSION VECTOR_FILE...
set -euo pipefail

feed=$1 version=$2
shift 2
csharp=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# A folder that holds Rust may hold everything else too, so PATH becomes links to the few programs in use.
mkdir "$work/path" "$work/app"
for program in bash sh dirname dotnet; do
    if found=$(command -v "$program"); then ln -s "$found" "$work/path/"; fi
done
dotnet() {
    (cd "$work/app" && PATH=$work/path NUGET_PACKAGES=$work/packages DOTNET_CLI_HOME=$work/home "$csharp/dotnet.sh" "$@")
}

cat > "$work/nuget.config" <<END
<configuration><packageSources><clear /><add key="dist" value="$feed" /></packageSources></configuration>
END
dotnet new console --no-restore --no-update-check
dotnet add package Lurcher --version "$version" --no-restore
cp "$csharp/examples/Orders/Program.cs" "$work/app/"
dotnet run -p:NuGetAudit=false -p:UseAppHost=false

installed=$work/packages/lurcher/$version
test -s "$installed/LICENSE"
test -s "$installed/lib/net10.0/Lurcher.xml"
for file in "$@"; do
    cmp "$file" "$installed/vectors/$(basename "$file")"
done
echo "The package installs and runs, and holds the licence, the XML documentation and $# vector files."
