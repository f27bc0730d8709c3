#!/bin/bash
# Usage: test-package.sh PROXY_FOLDER VERSION VECTOR_FILE...
#
# Installs the packaged module into an empty project, as a user without Rust would, and runs the example.
set -euo pipefail

fail() { echo "$*" >&2 && exit 1; }

proxy=$1 version=$2
shift 2
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
mkdir "$project/app" "$project/bin"
cd "$project/app"

# Rust may share a folder with the tools that are needed, so those are linked one by one.
ln -s "$(go env GOROOT)/bin/go" "$project/bin"
for tool in "$(go env CC)" as ld; do
	ln -s "$(command -v "$tool")" "$project/bin"
done
# The folder is the only proxy, no checksum database is asked, and the module cache goes with the project.
go() {
	PATH="$project/bin" GOENV=off GOFLAGS=-modcacherw GOMODCACHE="$project/modules" GOPROXY="file://$proxy" GOSUMDB=off \
		GOPRIVATE= GONOPROXY= GOTOOLCHAIN=local GOWORK=off "$project/bin/go" "$@"
}

go mod init example.test/orders
go get "lurcher.io/lurcher@$version"
module=$(go list -m -f '{{.Dir}}' lurcher.io/lurcher)
[ $# -gt 0 ] || fail "no vector files were named"
for file in LICENSE "${@/#/testdata/vectors/}"; do
	[ -s "$module/$file" ] || fail "the module lacks $file"
done
cp "$module/examples/orders/main.go" .
go run .

# Vendoring copies only what is in a package's own folder.
go mod vendor
go run -mod=vendor . >/dev/null

refused() {
	local output
	! output=$(go build -mod=vendor . 2>&1) || fail "a build that cannot work succeeded"
	[ "$(grep -c -E '\.go:[0-9]+' <<<"$output")" = 1 ] && grep -q "$1" <<<"$output" || fail "unclear message: $output"
}
CGO_ENABLED=0 refused "needs cgo"
# Without the file that links it, the module is as it looks from another platform.
rm vendor/lurcher.io/lurcher/internal/native/link_*.go
refused "no native library"
echo "the Go module installs and runs"
