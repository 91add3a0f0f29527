package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// talk greets the bot and sends it messages, with a new game for each. It
// returns the replies, up to the end of the game.
func talk[G json.Marshaler](t rapid.TB, play playFunc[G], newGame func() G, messages ...string) (replies []string) {
	var saved []byte
	for _, message := range append([]string{"hello"}, messages...) {
		reply, next, err := respond(context.Background(), play, newGame(), saved, message)
		if err != nil {
			t.Fatalf("after %q: %v", replies, err)
		}
		saved, replies = next, append(replies, reply)
		if reply == "" {
			break
		}
	}
	return replies
}

func wantReplies(t *testing.T, replies []string, parts ...string) {
	t.Helper()
	if !slices.EqualFunc(replies, parts, strings.Contains) || replies[len(replies)-1] != "" {
		t.Errorf("got %q\nwant %q", replies, parts)
	}
}

func TestANumberGameThroughTwoRounds(t *testing.T) {
	secrets := guessing.Seeded(77) // 3, and then 2
	replies := talk(t, guessing.Play, func() *guessing.Game { return &guessing.Game{Secret: secrets} }, "six", "3", "yes", "3", "2", "no")
	wantReplies(t, replies, "(4 Guesses left)", `"six" is not`, "Play again?", "(4 Guesses left)", "Too high!", "Well done!", "")
}

// matchGames returns a function that makes games to restore into. They are one
// game, so that its source of deals goes on.
func matchGames(t rapid.TB, list deck.Deck, o match.Options) func() *match.Game {
	g, err := match.New(list, o)
	if err != nil {
		t.Fatalf("%v", err)
	}
	g.Messages.Restart = func(*match.Game) string { return "Sure?" }
	return func() *match.Game { return g }
}

var words = deck.Deck{Pairs: []deck.Pair{
	{Question: "bank", Answer: "Bank"}, {Question: "shore", Answer: "Ufer"}, {Question: "bank", Answer: "Ufer"}, {Question: "ox", Answer: "Ochse"},
}}

func TestAMatchGameThroughARestartAndAnotherDeal(t *testing.T) {
	replies := talk(t, match.Play, matchGames(t, deck.Deck{Pairs: words.Pairs[:2]}, match.Options{}),
		"bank", "Bank", "Restart Game", "y", "bank", "Bank", "1", "1", "y", "bank", "Bank", "1", "1", "n")
	wantReplies(t, replies, "Pick a question", "answer to: bank", "Correct!", "Sure?", "dealt afresh", "bank", "Correct!", "shore", "You win!",
		"Guesses: 0", "bank", "Correct!", "shore", "You win!", "")
}

func TestATypedLessonJudgesEachAnswerByItsOwnQuestion(t *testing.T) {
	record := learn.File(filepath.Join(t.TempDir(), "record"))
	list := deck.Deck{Pairs: []deck.Pair{{Question: "1", Answer: "uno"}, {Question: "2", Answer: "dos"}, {Question: "3", Answer: "tres"}}}
	var saved []byte
	message := "hello"
	for range len(list.Pairs) + 1 {
		lesson, err := learn.New(list, learn.Options{Record: record})
		if err != nil {
			t.Fatal(err)
		}
		reply, next, err := respond(t.Context(), writing(lesson), lesson.Writing(), saved, message)
		if err != nil || strings.Contains(reply, "Wrong") {
			t.Fatalf("%q got %q, %v", message, reply, err)
		}
		saved, message = next, reply
		for _, pair := range list.Pairs {
			if strings.Contains(reply, "answer to “"+pair.Question) {
				message = pair.Answer
			}
		}
	}
	if !strings.Contains(message, "You wrote 3 of 3 rightly.") {
		t.Errorf("the last reply is %q", message)
	}
}

func lessonOf(t *testing.T, answer string, record learn.Record) *learn.Lesson {
	list := deck.Deck{Pairs: []deck.Pair{{Question: "1", Answer: answer}, {Question: "one", Answer: answer}}}
	lesson, err := learn.New(list, learn.Options{Record: record})
	if err != nil {
		t.Fatal(err)
	}
	return lesson
}

func TestACorrectedCardBeginsANewRound(t *testing.T) {
	var saved []byte
	for _, turn := range [][3]string{
		{"unno", "hello", "Write the answer"}, {"uno", "uno", "Your last round cannot be continued"}, {"uno", "uno", "Correct!"},
	} {
		lesson := lessonOf(t, turn[0], nil)
		reply, next, err := respond(t.Context(), writing(lesson), lesson.Writing(), saved, turn[1])
		if err != nil || !strings.HasPrefix(reply, turn[2]) {
			t.Fatalf("%q got %q, %v", turn, reply, err)
		}
		saved = next
	}
}

func TestNoRoundIsSavedWhoseAnswerIsNotInTheRecord(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "folder")
	lesson := lessonOf(t, "uno", learn.File(filepath.Join(folder, "record")))
	_, saved, _ := respond(t.Context(), writing(lesson), lesson.Writing(), nil, "hello")
	if err := os.WriteFile(folder, nil, 0o600); err != nil { // a file is in the folder's way
		t.Fatal(err)
	}
	if _, next, err := respond(t.Context(), writing(lesson), lesson.Writing(), saved, "uno"); err == nil || next != nil {
		t.Errorf("got %s, %v", next, err)
	}
}

func TestAHookThatBeginsAnotherRoundLosesNoResult(t *testing.T) {
	replies := talk(t, guessing.Play, func() *guessing.Game {
		return &guessing.Game{Secret: guessing.Fixed(3), OnFinish: (*guessing.Game).Reset}
	}, "3", "what?")
	wantReplies(t, replies, "(4 Guesses left)", "Well done!", "")

	games := matchGames(t, deck.Deck{Pairs: words.Pairs[:2]}, match.Options{})
	games().OnFinish(func(match.Result) { _ = games().Restart() })
	replies = talk(t, match.Play, games, "bank", "Bank", "1", "1", "y", "bank", "Bank", "1", "1", "n")
	wantReplies(t, replies, "Pick a question", "bank", "Correct!", "shore", "You win!", "Guesses: 0", "bank", "Correct!", "shore", "You win!", "")
}

// A witness is a Dialog that passes prompts on, and writes them down.
type witness struct {
	guessing.Dialog
	prompts *[]string
}

func (w witness) Input(ctx context.Context, prompt string) (string, error) {
	*w.prompts = append(*w.prompts, prompt)
	return w.Dialog.Input(ctx, prompt)
}

func (w witness) Confirm(ctx context.Context, question string) (bool, error) {
	*w.prompts = append(*w.prompts, question)
	return w.Dialog.Confirm(ctx, question)
}

// sameAsUnbroken plays messages in one call of play, and again with a save at
// every prompt. There each prompt shows twice: before the save, and after it.
func sameAsUnbroken[G json.Marshaler](t *rapid.T, play playFunc[G], games func() func() G, messages []string) {
	var (
		prompts []string
		total   guessing.Tally
	)
	watched := func(ctx context.Context, d guessing.Dialog, g G) (guessing.Tally, error) {
		tally, err := play(ctx, witness{d, &prompts}, g)
		total = guessing.Tally{Won: total.Won + tally.Won, Lost: total.Lost + tally.Lost}
		return tally, err
	}
	// A menu's complaint about an answer is the menu's own, and is not saved with the game.
	outcome := func() string {
		for i := range prompts {
			prompts[i] = strings.Replace(prompts[i], complaint.FindString(prompts[i]), "", 1)
		}
		text := fmt.Sprintf("%+v after %q", total, slices.Compact(prompts))
		prompts, total = nil, guessing.Tally{}
		return text
	}
	if _, err := watched(context.Background(), &chat{messages: messages}, games()()); err != nil {
		t.Fatal(err)
	}
	unbroken := outcome()
	talk(t, watched, games(), messages...)
	if got := outcome(); got != unbroken {
		t.Fatalf("got %s\nwant %s", got, unbroken)
	}
}

var complaint = regexp.MustCompile(`"\w+" is not on the list\.  `)

func TestSavingAtEveryPromptChangesNothing(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		messages := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("1 1 2 2 3 4 9 y y")), 30, 90).Draw(t, "messages")
		sameAsUnbroken(t, guessing.Play, func() func() *guessing.Game {
			secrets := guessing.Seeded(seed)
			return func() *guessing.Game {
				return &guessing.Game{Rules: guessing.Rules{Min: 1, Max: 4, Tries: 3}, Secret: secrets}
			}
		}, messages)
		sameAsUnbroken(t, match.Play, func() func() *match.Game {
			return matchGames(t, words, match.Options{Pairs: 3, Limit: 5, Rand: match.Seeded(seed)})
		}, messages)
	})
}
