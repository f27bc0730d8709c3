package lurcher_test

import (
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"

	"lurcher.io/lurcher"
)

// Writing to a socket that the peer has closed raises SIGPIPE, which ends a Go program unless Go made the thread.
func TestAServerThatHangsUpDuringAWriteDoesNotEndTheProgram(t *testing.T) {
	if delegated(t) {
		return
	}
	const cuts = 4
	captureLogs(t)
	login, address, _ := strings.Cut(startServer(t).url, "@")
	proxy := must(net.Listen("tcp", "127.0.0.1:0"))
	defer proxy.Close()
	var accepted atomic.Int32
	go func() {
		for {
			client, err := proxy.Accept()
			if err != nil {
				return
			}
			server, cut := must(net.Dial("tcp", address)), accepted.Add(1) <= cuts
			go io.Copy(client, server)
			go func() {
				if cut {
					io.CopyN(server, client, 100_000)
				} else {
					io.Copy(server, client)
				}
				client.(*net.TCPConn).CloseWrite()
				client.Close()
				server.Close()
			}()
		}
	}()

	producer := openShop(t, login+"@"+proxy.Addr().String()).producer(nil)
	must(producer.Send(within(t, 2*patience), lurcher.Message{Payload: make([]byte, 16<<20)}))
	equal(t, accepted.Load() > cuts, true)
}
