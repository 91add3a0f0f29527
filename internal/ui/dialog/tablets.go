package dialog

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/plain"
)

// tablets serves until the player stops it, or leaves.
func (s *session) tablets(ctx context.Context, t *app.Tablets, v app.View) error {
	directions := words.Lines(t.Directions...)
	if s.Terminal != nil {
		if directions = ""; s.link != t.Link {
			s.link = t.Link
			if err := s.PrintDirections(t); err != nil {
				return err
			}
		}
	}
	if t.Class != nil || t.Network != nil {
		return s.teach(ctx, directions, t, v)
	}
	defer t.Stop()
	for {
		if stop, err := s.dialog.Confirm(ctx, words.Lines(directions, words.AskStop)); stop || err != nil {
			return err
		}
	}
}

// Watch shows the tablets that a serves on the terminal, until ctx is done. It
// asks nothing, so it needs no input.
func (screen Screen) Watch(ctx context.Context, a *app.App) error {
	t, _ := a.View().Body.(*app.Tablets)
	t.Directions = append(t.Directions, words.PressCtrlC)
	if err := screen.PrintDirections(t); err != nil {
		return err
	}
	for t.Class != nil && ctx.Err() == nil {
		screen.awaitNews(ctx, t.Class)
		v := a.View()
		t, _ = v.Body.(*app.Tablets)
		// A summary that cannot be printed is no reason to end the lesson.
		_, _ = fmt.Fprintf(screen.Terminal, "\n%s\n", plain.Text(words.Lines(v.Alert.Text, words.Lines(t.Class.Lines()...))))
	}
	<-ctx.Done()
	return ctx.Err()
}

// PrintDirections shows on the terminal where the tablets find their game.
func (screen Screen) PrintDirections(t *app.Tablets) error {
	text := words.Lines(t.Directions...) + "\n"
	if screen.Pictures {
		text = drawCode(t.Code) + text
	}
	_, err := io.WriteString(screen.Terminal, text)
	return err
}

// drawCode draws a QR code in half blocks, black on white whatever the terminal's theme.
func drawCode(rows [][]bool) string {
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var text strings.Builder
	for y := 0; y < len(rows); y += 2 {
		text.WriteString("\x1b[30;107m")
		for x, upper := range rows[y] {
			text.WriteString(blocks[[2]bool{upper, y+1 < len(rows) && rows[y+1][x]}])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
