// Bot plays as a chat bot must: one answer for each message, with the game saved
// in between. Each line of standard input is a message. It plays the classic game or,
// with -write, a round of typed answers.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// A chat is a Dialog that gives the messages it has, and leaves at the next prompt.
type chat struct {
	messages []string
	reply    string
}

func (c *chat) Input(ctx context.Context, prompt string) (string, error) {
	if len(c.messages) == 0 {
		c.reply = prompt
		return "", guessing.ErrCanceled
	}
	message := c.messages[0]
	c.messages = c.messages[1:]
	return message, ctx.Err()
}

func (c *chat) Confirm(ctx context.Context, question string) (bool, error) {
	message, err := c.Input(ctx, question)
	return strings.HasPrefix(strings.ToLower(message), "y"), err
}

// A playFunc is guessing.Play, match.Play, or what writing returns.
type playFunc[G json.Marshaler] func(context.Context, guessing.Dialog, G) (guessing.Tally, error)

// respond plays one message of a saved game, or begins a game if none is saved. It also begins one
// if the saved game is refused, as it is once one of its cards has been corrected. An empty reply
// means that the game has ended.
func respond[G json.Marshaler](
	ctx context.Context, play playFunc[G], game G, saved []byte, message string,
) (reply string, next []byte, err error) {
	c := new(chat)
	switch {
	case saved == nil:
	case json.Unmarshal(saved, game) == nil:
		c.messages = []string{message}
	default:
		reply = "Your last round cannot be continued, so here is a new one.\n"
	}
	if _, err := play(ctx, c, game); err != nil || c.reply == "" {
		return "", nil, err
	}
	next, err = json.Marshal(game)
	return reply + c.reply, next, err
}

// writing returns learn.Write in the shape that respond takes. It fails if an answer is not in the
// lesson's Record, so that no round is saved which is ahead of the Record.
func writing(lesson *learn.Lesson) playFunc[*learn.Writing] {
	return func(ctx context.Context, d guessing.Dialog, w *learn.Writing) (guessing.Tally, error) {
		err := learn.Write(ctx, d, w)
		return guessing.Tally{}, errors.Join(err, lesson.Err())
	}
}

// converse answers each line of standard input, with a game from newGame for each.
func converse[G json.Marshaler](play playFunc[G], newGame func() G) {
	var saved []byte
	for messages := bufio.NewScanner(os.Stdin); messages.Scan(); {
		reply, next, err := respond(context.Background(), play, newGame(), saved, messages.Text())
		if err != nil {
			log.Fatal(err)
		}
		if reply == "" {
			return
		}
		saved = next
		fmt.Println(reply)
	}
}

func main() {
	typed := flag.Bool("write", false, "ask for typed answers to a short list")
	flag.Parse()
	if *typed {
		// If the lesson had a Record in its Options, it could be made anew for each message too.
		list := deck.Deck{Pairs: []deck.Pair{
			{Question: "dog", Answer: "der Hund"},
			{Question: "cat", Answer: "die Katze"},
		}}
		lesson, err := learn.New(list, learn.Options{})
		if err != nil {
			log.Fatal(err)
		}
		converse(writing(lesson), lesson.Writing)
		return
	}
	// A saved game does not include its source of secrets, so all messages share this source. A
	// source that was seeded anew for each message would give every round the same secret.
	secrets := guessing.Seeded(77)
	converse(guessing.Play, func() *guessing.Game { return &guessing.Game{Secret: secrets} })
}
