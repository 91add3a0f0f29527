package dialogtest

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing"
)

// A Player sits at a Dialog's screen for [TestConversation].
type Player interface {
	// Screen returns the text that the player sees now, line by line. It may
	// begin with what was shown earlier.
	Screen() string
	// Give answers the prompt that Screen last returned.
	Give(Reply)
}

// TestConversation tests a Dialog over several calls, with a player who reads each
// prompt before answering it. Each call must show its own lines, apart from one
// another, and its own options. A call whose context ends while it waits must not
// take the answer to the next one.
//
// makeDialog returns a new Dialog and its Player, and registers their clean-up with t.
func TestConversation(t *testing.T, makeDialog func(t *testing.T) (guessing.Dialog, Player)) {
	t.Helper()
	for _, c := range conversationClauses() {
		t.Run(c.name, func(t *testing.T) {
			d, player := makeDialog(t)
			if err := c.converse(t.Context(), d, player); err != nil {
				t.Error(err)
			}
		})
	}
}

// conversationClauses give each call texts of its own, so that a screen which keeps
// the earlier calls cannot pass for showing this one.
func conversationClauses() (clauses []clause) {
	for _, m := range methods {
		first := call{m, []string{"Monday", "sun"}, nil}
		second := call{m, []string{"Tuesday", "rain"}, nil}
		if m == choose {
			first.options = colours
			second.options = []string{"oak", "elm"}
		}
		abandoned := step{call: first, situation: "the context ends while the prompt is shown"}
		clauses = append(clauses,
			clause{"ShowsEach" + string(m), []step{shows(first), shows(second)}},
			clause{"AnswerAfterAbandoned" + string(m), []step{abandoned, shows(second)}})
	}
	return clauses
}

func (c clause) converse(ctx context.Context, d guessing.Dialog, player Player) error {
	for i, s := range c.steps {
		if err := s.converse(ctx, d, player); err != nil {
			return fmt.Errorf("call %d, %v, where %s: %w", i+1, s.call, s.situation, err)
		}
	}
	return nil
}

// converse makes the step's call, and waits until it is on the screen. Then the player
// gives the step's reply or, if the step has none, the call's context is ended.
func (s step) converse(ctx context.Context, d guessing.Dialog, player Player) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var got result
	returned := make(chan error, 1)
	go func() {
		var err error
		got, err = s.try(ctx, d)
		returned <- err
	}()
	if err := s.awaitScreen(player); err != nil {
		return err
	}
	if s.reply == nil {
		cancel()
		return <-returned
	}
	player.Give(*s.reply)
	if err := <-returned; err != nil {
		return err
	}
	return s.checkAccepted(got)
}

// awaitScreen looks less and less often, as a screen may be costly to read.
func (s step) awaitScreen(player Player) error {
	deadline := time.Now().Add(watchdog)
	for pause := time.Millisecond; ; pause *= 2 {
		screen := player.Screen()
		err := s.checkScreen(screen)
		if err == nil {
			return s.checkLinesApart(screen)
		}
		if time.Now().After(deadline) {
			return err
		}
		time.Sleep(pause)
	}
}

func (s step) checkLinesApart(screen string) error {
	for line := range strings.Lines(screen) {
		if strings.Contains(line, s.lines[0]) && strings.Contains(line, s.lines[1]) {
			return fmt.Errorf("two lines of the prompt are shown as one: %s", brief(line))
		}
	}
	return nil
}
