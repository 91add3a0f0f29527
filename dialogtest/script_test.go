package dialogtest_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
)

func ExampleScript() {
	player := dialogtest.New("3", "y", dialogtest.Cancel, "spare")
	tally, err := guessing.Play(context.Background(), player, &guessing.Game{Secret: guessing.Fixed(3)})
	fmt.Print(player.Transcript())
	fmt.Println(tally, err, player.Unused())
	// Output:
	// (4 Guesses left) What is your guess (1-10)? 3
	// (Game Over) Correct!  Well done!  Play again? y
	// (4 Guesses left) What is your guess (1-10)? <cancel>
	// {1 0} <nil> [spare]
}

func TestAScriptThatDoesNotFitIsAFailure(t *testing.T) {
	for cause, script := range map[string]*dialogtest.Script{
		`no answer is left for "Go on?"`:                    dialogtest.New(),
		`"Go on?" needs y or n, but the next answer is "5"`: dialogtest.New("5"),
	} {
		_, err := script.Confirm(t.Context(), "Go on?")
		if err == nil || !strings.Contains(err.Error(), cause) || errors.Is(err, guessing.ErrCanceled) || errors.Is(err, io.EOF) {
			t.Errorf("got %v, want a failure that says %s", err, cause)
		}
	}
}

// patient makes the player of a Script wait, instead of failing, when silent.
type patient struct{ *dialogtest.Script }

func (p patient) Input(ctx context.Context, prompt string) (string, error) {
	p.wait(ctx)
	return p.Script.Input(ctx, prompt)
}

func (p patient) Confirm(ctx context.Context, question string) (bool, error) {
	p.wait(ctx)
	return p.Script.Confirm(ctx, question)
}

func (p patient) wait(ctx context.Context) {
	if len(p.Unused()) == 0 {
		<-ctx.Done()
	}
}

func TestScriptKeepsTheContract(t *testing.T) {
	dialogtest.TestDialog(t, func(_ *testing.T, replies []dialogtest.Reply) guessing.Dialog {
		var answers []string
		for _, reply := range replies {
			if reply.Act == dialogtest.Leave {
				reply.Text = dialogtest.Cancel
			}
			answers = append(answers, reply.Text)
		}
		return patient{dialogtest.New(answers...)}
	})
}
