package manual

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/internal/dev/xtest"
)

// Four guesses of 1 end any round, but the first of them may be right.
func oneRoundPlayed(out string) bool {
	return strings.HasSuffix(out, "Won 0, lost 1.\n") || strings.HasSuffix(out, "Won 1, lost 0.\n")
}

func TestStdio(t *testing.T) {
	example := exec.CommandContext(t.Context(), xtest.Build(t, "../../../examples/stdio"))
	example.Stdin = strings.NewReader("1\n1\n1\n1\nn\n")
	if out, err := example.Output(); err != nil || !oneRoundPlayed(string(out)) {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestHalver(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), xtest.Build(t, "../../../examples/halver")).Output()
	if err != nil || !strings.HasSuffix(string(out), "score 100)  Play again? No.\n") {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestZenity(t *testing.T) {
	popUps, out := xtest.NewPopUps(t), new(strings.Builder)
	example := exec.CommandContext(t.Context(), xtest.Build(t, "../../../examples/zenity"))
	example.Stdout = out
	if err := example.Start(); err != nil {
		t.Fatal(err)
	}
	for !strings.HasPrefix(popUps.Next().Prompt, "(Game Over)") {
		popUps.Give(dialogtest.Reply{Act: dialogtest.Type, Text: "1"})
	}
	popUps.Give(dialogtest.Reply{Act: dialogtest.No})
	if err := example.Wait(); err != nil || !oneRoundPlayed(out.String()) {
		t.Errorf("got %q, %v", out, err)
	}
}
