package terminal

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const left, right, home, end = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F"

// onScreen plays the editor's output on one row of a terminal, and returns what that shows.
func onScreen(output string) string {
	var cells []string // a wide character is followed by an empty cell
	at := 0
	for _, code := range regexp.MustCompile(`\x1b\[\d*[DK]|[^\r\n]`).FindAllString(output, -1) {
		switch {
		case code == "\x1b[K":
			cells = cells[:at]
		case code[0] == '\x1b':
			n, _ := strconv.Atoi(strings.Trim(code, "\x1b[D"))
			at -= n
		case Columns(code) == 0:
			cells[at-1] += code
		default:
			cells = append(cells[:at], []string{code, ""}[:Columns(code)]...)
			at = len(cells)
		}
	}
	return strings.Join(cells, "")
}

func TestTheScreenShowsWhatIsJudged(t *testing.T) {
	for keys, want := range map[string]string{
		"ねこぬぬ\x7f\x7f":                              "ねこ",
		"ねぬこ" + left + "\x7f":                       "ねこ",
		"Kse" + left + left + "a\u0308" + end + "!": "Ka\u0308se!",
		"कि\x7fक":                                   "क",
		"xab" + home + "\x1b[3~" + right + "-":      "a-b",
		"a\x1b[A\tb\x15c":                           "c",
	} {
		var screen strings.Builder
		got, err := edit(bufio.NewReader(strings.NewReader(keys+"\r")), &screen, 20)
		if got != want || onScreen(screen.String()) != want || err != nil {
			t.Errorf("%q: got %q, %v, and the screen shows %q", keys, got, err, onScreen(screen.String()))
		}
	}
}

func TestALongLineDoesNotWrap(t *testing.T) {
	for keys, shown := range map[string]string{"あいうえお": "えお", "あいうえお" + home: "あい"} {
		var screen strings.Builder
		got, _ := edit(bufio.NewReader(strings.NewReader(keys+"\r")), &screen, 5)
		if got != "あいうえお" || onScreen(screen.String()) != shown {
			t.Errorf("%q: got %q, and the screen shows %q", keys, got, onScreen(screen.String()))
		}
	}
}

func TestTheKeysThatLeave(t *testing.T) {
	for keys, want := range map[string]error{"a\x03": ErrInterrupted, "\x04": io.EOF, "\x1a\r": nil, "a\x04\r": nil} {
		if _, err := edit(bufio.NewReader(strings.NewReader(keys)), io.Discard, 20); !errors.Is(err, want) {
			t.Errorf("%q: got %v", keys, err)
		}
	}
}

func FuzzEdit(f *testing.F) {
	f.Add("ねこ\x1b[D\x7fa\u0308\x1b[3~")
	f.Fuzz(func(t *testing.T, keys string) {
		if got, _ := edit(bufio.NewReader(strings.NewReader(keys+"\r")), io.Discard, 6); strings.ContainsAny(got, "\x1b\r\n") {
			t.Fatalf("got %q", got)
		}
	})
}

func TestALineThatWasTypedAheadWaitsForItsOwnPrompt(t *testing.T) {
	e := &Editor{keys: bufio.NewReader(strings.NewReader("y\rKäse\r\n\nlast\n"))}
	buffer := make([]byte, 100)
	for _, want := range []string{"y\n", "Käse\n", "\n", "last\n"} {
		if n, err := e.Read(buffer); string(buffer[:n]) != want || err != nil {
			t.Errorf("got %q, %v; want %q", buffer[:n], err, want)
		}
	}
}
