package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/guessing/guessing/internal/dev/deckgen"
)

// TestMain puts this test binary on PATH, as guessing.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"guessing": main})
}

func TestScripts(t *testing.T) {
	workbook := deckgen.XLSX(t,
		deckgen.Sheet{Name: "Animals", Rows: [][]string{{"cat", "Katze"}, {"dog", "Hund"}}},
		deckgen.Sheet{Name: "Colours", Rows: [][]string{{"red", "rot"}, {"blue", "blau"}}})
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			dir, err := os.Getwd()
			env.Setenv("MODULE", dir+"/../..")
			env.Setenv("XDG_CONFIG_HOME", env.WorkDir+"/config")
			return errors.Join(err,
				os.WriteFile(env.WorkDir+"/sheets.xlsx", workbook, 0o600),
				os.WriteFile(env.WorkDir+"/book.xlsx", workbook[:100], 0o600))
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
