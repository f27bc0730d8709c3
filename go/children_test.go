package lurcher_test

import (
	"cmp"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

const childVariable = "LURCHER_TEST_CHILD"

// repetitions is the number of exits or races in a test.
func repetitions() int { return must(strconv.Atoi(cmp.Or(os.Getenv("LURCHER_REPEAT"), "20"))) }

// child prepares to run the calling test again in a new process, where asChild gets the argument.
func child(t *testing.T, argument string) *exec.Cmd {
	test, _, _ := strings.Cut(t.Name(), "/")
	limit := 2*patience + patience*time.Duration(repetitions())/20
	command := exec.CommandContext(within(t, limit), must(os.Executable()), "-test.run=^"+test+"$")
	command.Env = append(os.Environ(), childVariable+"="+argument, "GORACE=atexit_sleep_ms=0 halt_on_error=1")
	return command
}

// asChild runs program and exits at once, if this is a child process.
func asChild(program func(argument string)) {
	if argument, ok := os.LookupEnv(childVariable); ok {
		program(argument)
		os.Exit(0)
	}
}

// outputOf runs a command that must succeed.
func outputOf(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return string(printed)
}

// delegated runs the calling test in a process of its own, and takes its result. In that process it gives false.
func delegated(t *testing.T) bool {
	t.Helper()
	if _, ok := os.LookupEnv(childVariable); ok {
		return false
	}
	command := child(t, "")
	command.Args = append(command.Args, "-test.v")
	printed := outputOf(t, command)
	if strings.Contains(printed, "--- SKIP: "+t.Name()+" ") {
		t.Skip(printed)
	}
	if !strings.Contains(printed, "--- PASS: "+t.Name()+" ") {
		t.Fatalf("the child ended without passing: %s", printed)
	}
	return true
}
