// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

package lurcher

import "context"

// Connect connects to an Iggy server, or opens an embedded broker, and returns once logged in.
//
// The URL is "iggy://user:password@host:port", or "embedded:" followed by a directory, or "embedded+temp:" for a
// directory that is removed on close. "iggy+ws://" is WebSocket and "iggy+quic://" is QUIC, and "?tls=true" turns TLS
// on. A server that cannot be reached is tried again until the time limit.
//
// The options may be nil.
func Connect(ctx context.Context, url string, options *ConnectOptions) (*Client, error) {
	op := operation{number: 16, name: "Connect", harmless: true}
	e := newEncoder()
	e.string(url)
	e.connectOptions(orDefaults(options))
	return call(ctx, nil, op, e, (*decoder).client)
}
