package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this test binary on PATH, as guessing.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"guessing": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			dir, err := os.Getwd()
			env.Setenv("MODULE", dir+"/../..")
			return errors.Join(err, os.WriteFile(env.WorkDir+"/book.xlsx", []byte("PK\x03\x04\x14\x00"), 0o600))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is the script command "exits STATUS ARG...". It runs guessing with the
// arguments, and checks its exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(status(ts.Exec("guessing", args[1:]...))); got != args[0] {
		ts.Fatalf("the exit status is %s, want %s", got, args[0])
	}
}

// status turns the error of a finished command into its exit status.
func status(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}
