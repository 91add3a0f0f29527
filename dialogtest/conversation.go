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

// TestConversation tests a Dialog over several calls, with a player who reads each prompt before
// answering it. Each call must show its own lines and its own options, even if they are the same as
// in the last call. Two lines must not be run together. If a call's context ends while the call
// waits, the player's next answer must go to the next call.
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

// conversationClauses give each call different texts. Otherwise a screen that still shows an
// earlier call would seem to show the current call.
func conversationClauses() (clauses []clause) {
	for _, m := range methods {
		first := call{m, []string{"Monday", "sun"}, nil}
		second := call{m, []string{"Tuesday", "rain"}, nil}
		if m == choose {
			first.options = colours
			second.options = []string{"oak", "elm", "ash"}
		}
		abandoned := step{call: first, situation: "the context ends while the prompt is shown"}
		again := shows(second)
		again.repeats = true
		clauses = append(clauses,
			clause{"ShowsEach" + string(m), []step{shows(first), shows(second), again}},
			clause{"AnswerAfterAbandoned" + string(m), []step{abandoned, shows(second)}})
	}
	return clauses
}

func (c clause) converse(ctx context.Context, d guessing.Dialog, player Player) error {
	r := &reader{Player: player, oldest: c.steps[0].lines[0]}
	for i, s := range c.steps {
		if err := s.converse(ctx, d, r); err != nil {
			return fmt.Errorf("call %d, %v, where %s: %w", i+1, s.call, s.situation, err)
		}
	}
	return nil
}

// converse makes the step's call, and waits until it is on the screen. Then the player
// gives the step's reply or, if the step has none, the call's context is ended.
func (s step) converse(ctx context.Context, d guessing.Dialog, player *reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var got result
	returned := make(chan error, 1)
	go func() {
		var err error
		got, err = s.try(ctx, d)
		returned <- err
	}()
	if err := player.await(s); err != nil {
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

// A reader is a Player who remembers the screen.
type reader struct {
	Player
	oldest string // a line of the conversation's first prompt
	seen   string // the screen at the last call
}

// await waits until the step's call is on the screen.
func (r *reader) await(s step) error {
	if s.repeats {
		time.Sleep(patience) // until then the screen may still show the last call, which looks the same
	}
	screen, err := awaitScreen(watchdog, r.Screen, func(screen string) error {
		if err := s.checkScreen(screen); err != nil || !s.repeats {
			return err
		}
		return r.checkShownAgain(screen, s.lines[0])
	})
	if err != nil {
		return err
	}
	r.seen = screen
	return s.checkLinesApart(screen)
}

// checkShownAgain checks that line has been shown again. It can tell only on a screen that keeps
// the earlier prompts, where line must stand once more than before.
func (r *reader) checkShownAgain(screen, line string) error {
	keepsEarlier := strings.Contains(screen, r.oldest)
	if keepsEarlier && strings.Count(screen, line) <= strings.Count(r.seen, line) {
		return fmt.Errorf("a prompt that equals the last is not shown again in %q", screen)
	}
	return nil
}

func (s step) checkLinesApart(screen string) error {
	for line := range strings.Lines(screen) {
		if strings.Contains(line, s.lines[0]) && strings.Contains(line, s.lines[1]) {
			return fmt.Errorf("two lines of the prompt are shown as one: %s", brief(line))
		}
	}
	return nil
}
