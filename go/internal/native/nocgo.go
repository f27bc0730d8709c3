//go:build !cgo

package native

// The compiler quotes this line, so it is the one message that a build without cgo prints.
var _ int = "lurcher.io/lurcher needs cgo: set CGO_ENABLED=1 and install a C compiler for the target"
