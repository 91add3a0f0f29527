package deck_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"

	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match/deck"
)

func FuzzRead(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*.*") // the pattern is sound
	for _, name := range samples {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text), "", false, uint8(0))
	}
	f.Add("a/b/c\nd/\"e\n\"/f\ng/h/i", "/", true, uint8(3))
	f.Fuzz(func(t *testing.T, text, separator string, header bool, column uint8) {
		o := deck.Options{Separator: separator, Header: header}
		if column > 0 {
			o.Columns = [2]int{1, int(column)}
		}
		d, _, err := deck.Read(strings.NewReader(text), o)
		if (err == nil) != (len(d.Pairs) >= 2) {
			t.Fatalf("got %d pairs and the error %v", len(d.Pairs), err)
		}
		for i, pair := range d.Pairs {
			if !isClean(pair.Question) || !isClean(pair.Answer) || slices.Index(d.Pairs, pair) != i {
				t.Fatalf("%q is not clean, or is a repeat", pair)
			}
		}
	})
}

func FuzzCloze(f *testing.F) {
	f.Add("{{c1::Vienna {{c2::on::where}} the}} {{c1,3::<b>Danube</b>}} {{c4::")
	f.Fuzz(func(t *testing.T, field string) {
		rows := []deck.Row{{Line: 1, Cells: []string{"a", "b"}}, {Line: 2, Cells: []string{strings.ToValidUTF8(field, "")}}}
		reading, _ := deck.Table{Rows: rows, Fields: map[string][]string{}}.Read(deck.Options{})
		for _, pair := range reading.Deck.Pairs {
			if !isClean(pair.Question) || !isClean(pair.Answer) {
				t.Fatalf("%q is not clean", pair)
			}
		}
	})
}

func isClean(card string) bool {
	hasVariants := strings.ContainsFunc(card, func(r rune) bool { return 0xF900 <= r && r <= 0xFAFF || r >= 0x2F800 })
	return card != "" && utf8.ValidString(card) && (hasVariants || norm.NFC.IsNormalString(card)) &&
		!strings.ContainsFunc(card, unicode.IsControl) && card == strings.Join(strings.Fields(card), " ")
}

// Whatever a spreadsheet writes under a header comes back as it was.
func TestAnyCSVReadsBack(t *testing.T) {
	card := rapid.StringMatching(`[xyzä日,;|"'#<=:]{1,4}( [xyz,;"-]{1,3})?`)
	pair := rapid.Custom(func(t *rapid.T) deck.Pair {
		return deck.Pair{Question: card.Draw(t, "question"), Answer: card.Draw(t, "answer")}
	})
	property.Check(t, func(t *rapid.T) {
		pairs := rapid.SliceOfNDistinct(pair, 2, 8, rapid.ID).Draw(t, "pairs")
		records := [][]string{{"Question", "Answer"}}
		for _, p := range pairs {
			records = append(records, []string{p.Question, p.Answer})
		}
		var file strings.Builder
		w := csv.NewWriter(&file)
		w.Comma = rapid.SampledFrom([]rune("\t;,|")).Draw(t, "separator")
		if err := w.WriteAll(records); err != nil {
			t.Fatal(err)
		}
		d, notes, err := deck.Read(strings.NewReader(file.String()), deck.Options{})
		if err != nil || !slices.Equal(d.Pairs, pairs) {
			t.Fatalf("%q\ngot %q, %q, %v", file.String(), d.Pairs, notes, err)
		}
	})
}

// BenchmarkRead shows that time is linear: MB/s holds up as the size grows.
func BenchmarkRead(b *testing.B) {
	for _, shape := range []struct{ name, row string }{
		{"plain", "word %d,meaning\n"},
		{"unclosed-quotes", "\"word %d,meaning\n"},
		{"one-line", "\"word %d,"},
	} {
		for _, rows := range []int{50_000, 500_000} {
			var text strings.Builder
			text.WriteString("a,b\nc,d\n")
			for i := range rows {
				fmt.Fprintf(&text, shape.row, i)
			}
			b.Run(fmt.Sprint(shape.name, "/", rows), func(b *testing.B) {
				b.SetBytes(int64(text.Len()))
				for b.Loop() {
					if _, _, err := deck.Read(strings.NewReader(text.String()), deck.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

func TestABarSplitsCellsThatEndInAComma(t *testing.T) {
	for _, last := range []string{`# z,`, `"# z,"`} {
		d, _, err := deck.Read(strings.NewReader("Question|Answer\n\"\"\"\"|x\n"+last+"|y\n"), deck.Options{})
		if want := []deck.Pair{{Question: `"`, Answer: "x"}, {Question: "# z,", Answer: "y"}}; !slices.Equal(d.Pairs, want) {
			t.Errorf("%s: got %q, %v", last, d.Pairs, err)
		}
	}
}
