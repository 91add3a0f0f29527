package stdio_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
)

const (
	maxLine = 64 << 10
	tooLong = "<too long>"
)

// chunked returns at most size bytes from each Read.
type chunked struct {
	io.Reader
	size int
}

func (c chunked) Read(p []byte) (int, error) { return c.Reader.Read(p[:min(len(p), c.size)]) }

func readAll(t *testing.T, r io.Reader) (lines []string) {
	t.Helper()
	d := stdio.New(r, io.Discard)
	for {
		line, err := d.Input(context.Background(), "?")
		switch {
		case errors.Is(err, io.EOF):
			return lines
		case err != nil && strings.Contains(err.Error(), "64 KiB"):
			line = tooLong
		case err != nil:
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
}

func TestLongLines(t *testing.T) {
	longest := strings.Repeat("x", maxLine)
	for i, c := range []struct {
		typed string
		want  []string
	}{
		{"\ufeff" + longest + "\r\nnext", []string{longest, "next"}},
		{longest + "7\nnext\n", []string{tooLong, "next"}},
		{strings.Repeat(longest, 5) + "7\r\n\nnext\n", []string{tooLong, "", "next"}},
		{longest + longest + "7", []string{tooLong}},
	} {
		if got := readAll(t, strings.NewReader(c.typed)); !slices.Equal(got, c.want) {
			t.Errorf("case %d: got %.20q, want %.20q", i, got, c.want)
		}
	}
}

func TestALongLineFailsBeforeItEnds(t *testing.T) {
	r := io.MultiReader(strings.NewReader(strings.Repeat("x", maxLine+1)), silence(t))
	_, err := stdio.New(r, io.Discard).Input(t.Context(), "?")
	if err == nil || !strings.Contains(err.Error(), "too long") || errors.Is(err, guessing.ErrCanceled) {
		t.Errorf("got %v, want a failure that says why", err)
	}
}

func TestABareCREndsALineAtOnce(t *testing.T) {
	d := stdio.New(io.MultiReader(strings.NewReader("5\r"), strings.NewReader("\n6\r\r"), silence(t)), io.Discard)
	for _, want := range []string{"5", "6", ""} {
		if got, err := d.Input(t.Context(), "?"); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}

// FuzzLines checks the reader against strings.Lines. A "*" stands for enough
// filler to bring a line near the limit.
func FuzzLines(f *testing.F) {
	f.Add("5\r\n\ufeff\n\rlast\r", uint16(0))
	f.Add("\ufeff*1234\r\n*12345\nnext", uint16(999))
	f.Add("**\n\n*12345", uint16(65535))
	f.Fuzz(func(t *testing.T, typed string, size uint16) {
		typed = strings.Replace(typed, "*", strings.Repeat("x", maxLine-4), 3)
		var want []string
		for raw := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(typed)) {
			line := strings.TrimSuffix(strings.TrimPrefix(raw, "\ufeff"), "\n")
			if len(line) > maxLine {
				line = tooLong
			}
			if line != "" || strings.HasSuffix(raw, "\n") {
				want = append(want, line)
			}
		}
		if got := readAll(t, chunked{strings.NewReader(typed), int(size) + 1 + len(typed)/1000}); !slices.Equal(got, want) {
			t.Errorf("got %.20q, want %.20q", got, want)
		}
	})
}
