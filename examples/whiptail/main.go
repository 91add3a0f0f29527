// Whiptail implements Dialog on the text boxes of the whiptail program. It knows
// no rules, so every game plays on it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/guessing/guessing"
)

type whiptail struct{}

func (w whiptail) Input(ctx context.Context, prompt string) (string, error) {
	return w.show(ctx, "--inputbox", prompt)
}

func (w whiptail) Confirm(ctx context.Context, question string) (bool, error) {
	_, err := w.show(ctx, "--yesno", question)
	if errors.Is(err, guessing.ErrCanceled) {
		return false, nil
	}
	return err == nil, err
}

func (whiptail) show(ctx context.Context, kind, text string) (string, error) {
	var answer strings.Builder
	text = strings.ReplaceAll(text, `\n`, "\\\u200bn") // or whiptail would break the line there
	box := exec.CommandContext(ctx, "whiptail", kind, "--", text, "23", "76")
	box.Stdin = os.Stdin
	box.Stdout = os.Stdout
	box.Stderr = &answer
	err := box.Run()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err == nil:
		return answer.String(), nil
	case box.ProcessState != nil && answer.Len() == 0: // whiptail ran, and printed no error
		return "", guessing.ErrCanceled
	}
	return "", fmt.Errorf("whiptail: %w %s", err, &answer)
}

func main() {
	if _, err := guessing.Play(context.Background(), whiptail{}, nil); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
