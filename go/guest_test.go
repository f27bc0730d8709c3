package lurcher_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"strings"
	"testing"
	"time"

	"lurcher.io/lurcher"
)

// Go forks only to run another program.
func TestAProgramThatIsStartedInheritsNoConnectionAndNoLock(t *testing.T) {
	if delegated(t) {
		return
	}
	url := "embedded:" + t.TempDir()
	embedded, served := openShop(t, url), openShop(t, startServer(t).url)
	command := exec.Command("cat")
	input, output := must(command.StdinPipe()), must(command.StdoutPipe())
	succeeds(t, command.Start())
	defer command.Wait()
	defer input.Close()
	// Once it echoes, it has finished loading.
	must(io.WriteString(input, "x"))
	must(output.Read(make([]byte, 1)))

	succeeds(t, embedded.Close(background))
	openShop(t, url)
	must(served.producer(nil).Send(background, text("once")))
	equal(t, served.unhandled(t), "once")
	folder := fmt.Sprintf("/proc/%d/fd/", command.Process.Pid)
	for _, entry := range procEntries(t, folder) {
		if target := must(os.Readlink(folder + entry.Name())); strings.HasPrefix(target, "socket:") {
			t.Errorf("descriptor %s is %s", entry.Name(), target)
		}
	}
}

func procEntries(t *testing.T, folder string) []os.DirEntry {
	if runtime.GOOS != "linux" {
		t.Skip("this needs Linux's /proc")
	}
	return must(os.ReadDir(folder))
}

func TestCtrlCEndsWaitingCallsAndCloseStillWorks(t *testing.T) {
	asChild(func(url string) {
		ctx, stop := signal.NotifyContext(background, os.Interrupt)
		defer stop()
		s := openShop(t, url)
		producer, consumer, ended := s.producer(nil), s.follower(), make(chan error)
		fmt.Println("open")
		fmt.Scanln()
		succeeds(t, producer.Enqueue(background, text("buffered")))
		go func() { ended <- errorOf(lurcher.Connect(ctx, url, nil)) }()
		go func() { ended <- errorOf(consumer.Next(ctx)) }()
		go func() { ended <- producer.Flush(ctx) }()
		eventually(t, "three calls and the logs wait", func() bool { return lurcher.WaitingCalls() == 4 })
		fmt.Println("waiting")
		for range 3 {
			matches(t, receive(t, ended), context.Canceled)
		}
		fmt.Println("interrupted")
		succeeds(t, s.Close(background))
	})
	server := startServer(t)
	command := child(t, server.url)
	input, lines := must(command.StdinPipe()), bufio.NewScanner(must(command.StdoutPipe()))
	expect := func(line string) {
		t.Helper()
		lines.Scan()
		equal(t, lines.Text(), line)
	}
	succeeds(t, command.Start())
	expect("open")
	server.freeze(t)
	input.Close()
	expect("waiting")
	began := time.Now()
	succeeds(t, command.Process.Signal(os.Interrupt))
	expect("interrupted")
	t.Log("interrupted in", time.Since(began))
	server.thaw(t)
	succeeds(t, command.Wait())
	equal(t, openShop(t, server.url).unhandled(t), "buffered")
}

func TestIdleConsumersHoldNoThreadsAndNoProcessor(t *testing.T) {
	t.Setenv("GOMAXPROCS", "1")
	if delegated(t) {
		return
	}
	threads := func() int { return len(procEntries(t, "/proc/self/task")) }
	const consumers = 100
	s, read := stocked(t, 0), make(chan error, consumers)
	before := threads()
	for range consumers {
		consumer := s.follower()
		go func() { read <- errorOf(consumer.Next(background)) }()
	}
	eventually(t, "every consumer waits", func() bool { return lurcher.WaitingCalls() > consumers })
	if grown := threads() - before; grown > consumers/4 {
		t.Errorf("%d consumers made %d threads", consumers, grown)
	}
	must(s.producer(nil).Send(background, text("x")))
	for range consumers {
		succeeds(t, receive(t, read))
	}
}

func TestOtherGoroutinesRunWhileCallsWaitOnAFrozenServer(t *testing.T) {
	t.Setenv("GOMAXPROCS", "1")
	if delegated(t) {
		return
	}
	server := startServer(t)
	s, ended := openShop(t, server.url), make(chan error, 2)
	producer := s.producer(nil)
	server.freeze(t)
	go func() { ended <- errorOf(producer.Send(background, text("x"))) }()
	go func() { ended <- s.Ping(background) }()
	eventually(t, "two calls and the logs wait", func() bool { return lurcher.WaitingCalls() == 3 })
	ticks := time.Tick(time.Millisecond)
	for range 20 {
		receive(t, ticks)
		runtime.GC() // It has to stop every goroutine.
	}
	equal(t, len(ended), 0)
	server.thaw(t)
	succeeds(t, errors.Join(receive(t, ended), receive(t, ended)))
}

func TestAPanicInTheLibraryFailsCallsAndNotTheProgram(t *testing.T) {
	if delegated(t) {
		return
	}
	err := lurcher.Provoke("panic")
	if errors.Is(err, lurcher.ErrInvalidArgument) {
		t.Skip("only a debug build of the library panics on request")
	}
	matches(t, err, lurcher.ErrInternal)
	logged, s, ended := captureLogs(t), stocked(t, 1), make(chan error)
	consumer, handling := s.follower(), make(chan struct{})
	must(consumer.Next(background))
	go func() { ended <- errorOf(consumer.Next(background)) }()
	go func() {
		ended <- s.process(t, billingOptions(), func(ctx context.Context, _ item) error {
			handling <- struct{}{}
			<-ctx.Done()
			return nil
		})
	}()
	receive(t, handling)
	matches(t, lurcher.Provoke("panic in the background"), lurcher.ErrInternal)
	matches(t, receive(t, ended), lurcher.ErrInternal)
	matches(t, receive(t, ended), lurcher.ErrInternal)
	s.Close(within(t, brief))
	eventually(t, "the workers end", func() bool { return crewGoroutines() == 0 })

	fresh := stocked(t, 2)
	equal(t, fresh.unhandled(t), "0 1")
	fresh.producer(nil)
	eventually(t, "logging goes on", func() bool {
		runtime.GC()
		return logged("a producer was never closed")
	})
}
