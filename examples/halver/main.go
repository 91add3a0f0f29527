// Halver implements Dialog itself: it is a player that halves the range.
package main

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"github.com/guessing/guessing"
)

type halver struct{ game *guessing.Game }

func (h halver) Input(ctx context.Context, prompt string) (string, error) {
	lo, hi := h.game.Possible()
	guess := strconv.Itoa(lo + (hi-lo)/2)
	fmt.Println(prompt, guess)
	return guess, ctx.Err()
}

func (h halver) Confirm(ctx context.Context, question string) (bool, error) {
	fmt.Println(question, "No.")
	return false, ctx.Err()
}

func main() {
	game := &guessing.Game{Rules: guessing.Accurate()}
	if _, err := guessing.Play(context.Background(), halver{game}, game); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
