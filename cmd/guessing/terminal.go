package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/dialog"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/terminal"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/match"
)

// playInTerminal plays on standard input and output, for a person or for a script.
func playInTerminal(ctx context.Context, p setup.Plan) error {
	host := ownersHost()
	host.ChooseFile = nil
	if p.List != nil {
		p.List.Seen = true // its notes are on standard error
	}
	a := home.New(ctx, host)
	start := a.Start
	if !isTerminal(os.Stdin) {
		start = a.Play // a script's first line is its first answer
	}
	err := start(p)
	if err == nil {
		err = runInTerminal(ctx, a)
	}
	return cmp.Or(a.Close(), err)
}

// runInTerminal adds the line editor, where the terminal can show one.
func runInTerminal(ctx context.Context, a *home.App) error {
	if !obeysEscapes() {
		return terminalScreen(os.Stdin).Run(ctx, a)
	}
	editor := terminal.NewEditor(os.Stdin, os.Stdout)
	defer editor.Restore()
	screen := terminalScreen(editor)
	screen.SetEditing = editor.SetEditing
	return screen.Run(ctx, a)
}

// obeysEscapes reports whether a person is typing, in a terminal that obeys escape codes.
func obeysEscapes() bool { return isTerminal(os.Stdin) && terminal.TurnOnEscapes(os.Stdout) }

// terminalScreen returns a screen that reads its answers from in, which stands for standard input.
func terminalScreen(in io.Reader) dialog.Screen {
	d := stdio.New(in, os.Stdout)
	d.Echo = !isTerminal(os.Stdin)
	return dialog.Screen{
		Dialog:   func(string) guessing.Dialog { return d },
		Terminal: os.Stdout,
		Pictures: obeysEscapes(),
		IsPiped:  !isTerminal(os.Stdin),
	}
}

// playPiped plays a number game or the Match Game for a script. It is the library's
// own Play, whose prompts never change.
func playPiped(ctx context.Context, p setup.Plan) error {
	d := stdio.New(os.Stdin, os.Stdout)
	d.Echo = true
	if p.Game == setup.Match {
		return matchPiped(ctx, d, p)
	}
	game, err := p.Numbers()
	if err == nil {
		_, err = guessing.Play(ctx, d, game)
	}
	return err
}

func matchPiped(ctx context.Context, d guessing.Dialog, p setup.Plan) error {
	if p.List == nil {
		subjects := setup.Subjects()
		i, err := guessing.Choose(ctx, d, words.PickSubject, []string{subjects[0].Name, subjects[1].Name})
		if errors.Is(err, guessing.ErrCanceled) {
			return nil
		}
		if err != nil {
			return err
		}
		p = p.On(subjects[i])
	}
	game, err := p.Match()
	if err == nil {
		_, err = match.Play(ctx, d, game)
	}
	return err
}
