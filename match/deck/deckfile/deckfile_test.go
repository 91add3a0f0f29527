package deckfile_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func ExampleRead() {
	file, err := os.Open("../testdata/workbook.xlsx")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer file.Close()
	reading, err := deckfile.Read(file, deckfile.Options{})
	fmt.Println(reading.Deck.Pairs[0], err)
	fmt.Println(reading.Notes[0].Kind)
	// Output:
	// {cheese der Käse} <nil>
	// other sheets
}

// read returns the pairs as "question=answer|…", and the notes or the error.
func read(file []byte, o deckfile.Options) (pairs, says string) {
	reading, err := deckfile.Read(bytes.NewReader(file), o)
	if err != nil {
		return "", err.Error()
	}
	var joined, notes []string
	for _, pair := range reading.Deck.Pairs {
		joined = append(joined, pair.Question+"="+pair.Answer)
	}
	for _, note := range reading.Notes {
		notes = append(notes, note.String())
	}
	return strings.Join(joined, "|"), strings.Join(notes, "\n")
}

// check wants these pairs, and notes or an error that match the pattern says.
func check(t *testing.T, file []byte, o deckfile.Options, pairs, says string) {
	t.Helper()
	if got, said := read(file, o); got != pairs || !regexp.MustCompile(says).MatchString(said) {
		t.Errorf("\n got %.200q, saying %q\nwant %.200q, saying %q", got, said, pairs, says)
	}
}

const (
	silence = "^$"
	two     = "cat=Katze|dog=Hund"
)

var twoRows = [][]string{{"cat", "Katze"}, {"dog", "Hund"}}

func sample(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestSampleFiles(t *testing.T) {
	var cases map[string]struct {
		Pairs [][]string
		Flags []string
		Says  *string // without it there must be no note
	}
	if err := json.Unmarshal(sample(t, "expected.json"), &cases); err != nil || len(cases) == 0 {
		t.Fatalf("expected.json has %d cases: %v", len(cases), err)
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var o deckfile.Options
			for flag := range slices.Chunk(c.Flags, 2) {
				switch flag[0] {
				case "--separator":
					o.Separator = flag[1]
				case "--header":
					o.Header = true
				case "--unit":
					o.Units = append(o.Units, flag[1])
				case "--columns":
					o.Columns = [2]int{int(flag[1][0] - '0'), int(flag[1][2] - '0')}
				default:
					t.Fatalf("this test does not know %s", flag[0])
				}
			}
			var pairs []string
			for _, pair := range c.Pairs {
				pairs = append(pairs, strings.Join(pair, "="))
			}
			if c.Says == nil {
				c.Says = new(silence)
			}
			check(t, sample(t, name), o, strings.Join(pairs, "|"), *c.Says)
		})
	}
}

func TestEveryFormatReadsAlike(t *testing.T) {
	card := rapid.StringMatching(`[xyzä日,;|"'#=:0-9]{1,4}( [xyz,;"<&-]{1,3})?`)
	pair := rapid.Custom(func(t *rapid.T) deck.Pair {
		return deck.Pair{Question: card.Draw(t, "question"), Answer: card.Draw(t, "answer")}
	})
	deckgen.SQLite(t, "vacuum;") // it skips the test now, if need be
	property.Check(t, func(r *rapid.T) {
		pairs := rapid.SliceOfNDistinct(pair, 2, 40, rapid.ID).Draw(r, "pairs")
		rows := [][]string{{"Back", "Front"}}
		for _, p := range pairs {
			rows = append(rows, []string{p.Answer, p.Question})
		}
		for format, file := range map[string][]byte{
			"CSV":     deckgen.CSV(t, rows),
			"xlsx":    deckgen.XLSX(t, deckgen.Sheet{Name: "Words", Rows: rows}),
			"ods":     deckgen.ODS(t, deckgen.Sheet{Name: "Words", Rows: rows}),
			"Anki 11": deckgen.Anki(t, 11, rows[0], rows[1:]),
			"Anki 18": deckgen.Anki(t, 18, rows[0], rows[1:]),
		} {
			if got, err := deckfile.Read(bytes.NewReader(file), deckfile.Options{}); err != nil || !slices.Equal(got.Deck.Pairs, pairs) {
				r.Fatalf("%s: got %q, %v", format, got.Deck.Pairs, err)
			}
		}
	})
}

func TestAFileIsReadFromWhereItStands(t *testing.T) {
	for _, skipped := range []string{"", "other data"} {
		file, err := os.Open(deckgen.File(t, "no-ending", append([]byte(skipped), sample(t, "anki-new.apkg")...)))
		if err == nil {
			_, err = file.Seek(int64(len(skipped)), io.SeekStart)
		}
		if err != nil {
			t.Fatal(err)
		}
		if reading, err := deckfile.Read(file, deckfile.Options{}); len(reading.Deck.Pairs) != 4 {
			t.Errorf("after %q: got %v, %v", skipped, reading, err)
		}
		_ = file.Close()
	}
}

func TestAFailingReaderIsNotTheFilesFault(t *testing.T) {
	for _, start := range []string{"", "a,b\nc,d\n", "PK\x03\x04"} {
		r := io.MultiReader(strings.NewReader(start), iotest.ErrReader(os.ErrDeadlineExceeded))
		if _, err := deckfile.Read(r, deckfile.Options{}); !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("after %q: got %v", start, err)
		}
	}
}

func TestProgress(t *testing.T) {
	var heard []int
	file := deckgen.ODS(t, deckgen.Sheet{Name: "Words", Rows: deckgen.Words(2500)})
	if _, says := read(file, deckfile.Options{Progress: func(rows int) { heard = append(heard, rows) }}); !slices.Equal(heard, []int{1000, 2000}) {
		t.Errorf("heard %v, %s", heard, says)
	}
}

func TestAnkiPassesOverItsMedia(t *testing.T) {
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	parts := partsOf(t, sample(t, "anki-new.apkg"))
	media := make([]byte, 20<<20) // enough to need the temporary folder
	_, _ = rand.NewChaCha8([32]byte{}).Read(media)
	parts["0"] = string(media)
	if pairs, says := read(deckgen.Zip(t, parts), deckfile.Options{}); !strings.HasPrefix(pairs, "cheese=Käse|") {
		t.Errorf("got %q, %s", pairs, says)
	}
	if left, err := os.ReadDir(temp); len(left) > 0 || err != nil {
		t.Errorf("it left %v behind: %v", left, err)
	}
}
