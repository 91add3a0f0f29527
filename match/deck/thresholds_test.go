package deck_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/match/deck"
)

// word returns a different word of small letters for each n.
func word(n int) string {
	return "x" + strings.Map(func(digit rune) rune { return rune("bcdfghjklm"[digit-'0']) }, fmt.Sprint(n))
}

// rows repeats a line, with a word of its own for each "@" and its number, from 1, for each "№".
func rows(n int, line string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.NewReplacer("@", word(i), "№", fmt.Sprint(i+1)).Replace(line) + "\n")
	}
	return text.String()
}

// numbered makes a row of three columns for each of these first cells.
func numbered[T int | string](first ...T) string {
	var text strings.Builder
	for i, cell := range first {
		fmt.Fprintf(&text, "%v,%s,y%[2]s\n", cell, word(i))
	}
	return text.String()
}

// cycle returns so many values, of which so many differ.
func cycle(length, different int) (values []string) {
	for i := range length {
		values = append(values, "v"+word(i%different))
	}
	return values
}

type outcome func(r deck.Reading, err error) bool

func noted(kind deck.Kind) outcome {
	return func(r deck.Reading, _ error) bool {
		return slices.ContainsFunc(r.Notes, func(n deck.Note) bool { return n.Kind == kind })
	}
}

// asksColumn is for a list whose answers are in the third.
func asksColumn(question int) outcome {
	return func(r deck.Reading, _ error) bool { return r.Columns == [2]int{question, 3} }
}

func begins(question string) outcome {
	return func(r deck.Reading, err error) bool { return err == nil && r.Deck.Pairs[0].Question == question }
}

func isRead(_ deck.Reading, err error) bool  { return err == nil }
func hasHeader(r deck.Reading, _ error) bool { return r.Header }
func hasUnits(r deck.Reading, _ error) bool  { return r.Units != nil }

// Each threshold of the reader has a list just inside it, where the outcome
// holds, and one just outside, where it does not.
func TestEachSideOfEachThreshold(t *testing.T) {
	marks := func(n int) string {
		return strings.Join(strings.Fields("~~~ ^^^ %%% $$$ +++ ### &&& >>> ///")[:n], " ")
	}
	for name, c := range map[string]struct {
		holds           outcome
		inside, outside string
	}{
		"nearly all lines have the mark": {noted(deck.GuessedSeparator), rows(15, "@/y@") + rows(5, "z@"), rows(14, "@/y@") + rows(6, "z@")},
		"half have a usual separator":    {isRead, rows(10, "@,y@") + rows(10, "z@"), rows(9, "@,y@") + rows(11, "z@")},
		"a usual one is wide enough":     {begins("xb/y"), rows(18, "@/y,z") + rows(2, "a@/y"), rows(17, "@/y,z") + rows(3, "a@/y")},
		"few tabs, with answers that run on": {
			noted(deck.Continued), rows(3, "@\tand so\n"+rows(8, "on, and on")+"on, and on"), rows(3, "@\tand so\n"+rows(9, "on, and on")+"on, and on"),
		},
		"answers often run on":     {noted(deck.Continued), rows(7, "@\ty\nMore") + rows(3, "a@\ty"), rows(6, "@\ty\nMore") + rows(4, "a@\ty")},
		"a mark is searched for":   {isRead, rows(2, "@"+strings.Repeat("a", 997)+"/y"), rows(2, "@"+strings.Repeat("a", 998)+"/y")},
		"so many marks are tried":  {isRead, rows(2, "@/y `"+marks(7)+"`"), rows(2, "@/y `"+marks(8)+"`")},
		"enough lines have labels": {begins("xb"), rows(2, "Q: @\nA: y\n"+rows(7, "z")+"z"), rows(2, "Q: @\nA: y\n"+rows(8, "z")+"z")},
		"two pairs have labels":    {begins("xb"), rows(2, "Q: @\nA: y"), "Q: xb\nA: y\n"},
		"numbers with no dot":      {noted(deck.ListNumbers), rows(5, "№ @,y"), rows(4, "№ @,y")},
		"the head is tried":        {begins("a,b"), "a,b;c\n" + strings.Repeat(" ", 1<<20-20) + "\nd;e\n", "a;b,c\n" + strings.Repeat(" ", 1<<20) + "\nd,e\nf,g\n" + "a,b;c"},
		"stray control codes":      {isRead, "a,b\nc,d\x00\x00", "a,b\nc,d\x00\x00\x00"},
		"more in a longer text":    {isRead, strings.Repeat("a", 300) + ",b\nc,d" + strings.Repeat("\x00", 11), strings.Repeat("a", 300) + ",b\nc,d" + strings.Repeat("\x00", 12)},
		"lines of UTF-8 are kept": {
			begins("é"), strings.Repeat("é,y\n", 5) + "a,\x83\x70\x83\x93\x82\xdd\x82\xb8\n", strings.Repeat("é,y\n", 4) + "a,\x83\x70\x83\x93\x82\xdd\x82\xb8\n",
		},
		"markup is weighed": {noted(deck.StrippedHTML), "a,b\nc," + strings.Repeat("d", 4088) + "<b>e</b>", "a,b\nc," + strings.Repeat("d", 4089) + "<b>e</b>"},

		"a title above languages": {hasHeader, rows(3, "@,y") + "\nEnglish,German\n" + rows(5, "a@,y"), rows(4, "@,y") + "\nEnglish,German\n" + rows(5, "a@,y")},
		"names below a header":    {hasHeader, "English,German\nDanish,Czech\na,b\nc,d\nPolish,Thai\ne,f", "English,German\na,b\nDanish,Czech\nPolish,Thai\ne,f\ng,h"},
		"names further below":     {hasHeader, "English,German\nDanish,Czech\na,b\nc,d", "English,German\nDanish,Czech\nPolish,Thai\na,b\nc,d"},
		"half the titles known":   {hasHeader, "id,note,zz,yy\n" + rows(3, "@,y,z,w"), "id,note,zz,yy,ww\n" + rows(3, "@,y,z,w,v")},
		"a title is a short text": {hasHeader, "Front (" + strings.Repeat("a", 92) + "),Back\n" + rows(2, "@,y"), "Front (" + strings.Repeat("a", 93) + "),Zzzzz\n" + rows(2, "@,y")},
		"unlike three numbers":    {hasHeader, "zz,yy\n" + rows(3, "@,№"), "zz,yy\n" + rows(2, "@,№")},
		"too long for an acronym": {hasHeader, "zz,ABCDE\n" + rows(3, "@,кот"), "zz,ABCD\n" + rows(3, "@,кот")},
		"an abbreviated title":    {hasHeader, "Question,Zzzz\n" + rows(3, "A@,y"), "Question,Zzzzz\n" + rows(3, "A@,y")},
		"a known title":           {hasHeader, "Mot,Zz\n" + rows(3, "A@,y"), "En,Zz\n" + rows(3, "A@,y")},
		"capitals above five":     {noted(deck.PossibleHeader), "Zz,Yy\n" + rows(5, "@,y"), "Zz,Yy\n" + rows(4, "@,y")},
		"hardly any capitals":     {noted(deck.PossibleHeader), "Zz,Yy\nA,b\n" + rows(10, "@,y"), "Zz,Yy\nA,b\n" + rows(9, "@,y")},

		"a column with gaps":       {asksColumn(1), rows(16, "@,y@,z@") + rows(4, "a@,,w@"), rows(17, "@,y@,z@") + rows(3, "a@,,w@")},
		"twelve values are few":    {asksColumn(2), numbered(cycle(40, 12)...), numbered(cycle(40, 13)...)},
		"each there twice":         {asksColumn(2), numbered(cycle(12, 6)...), numbered(cycle(11, 6)...)},
		"each there eight times":   {asksColumn(2), numbered(cycle(160, 20)...), numbered(cycle(159, 20)...)},
		"too long for a card":      {asksColumn(2), numbered(9000000000, 8000000000), numbered(900000000, 800000000)},
		"before the years":         {asksColumn(2), numbered(900, 950, 999), numbered(1000, 1050, 1099)},
		"after the years":          {asksColumn(2), numbered(2101, 2150, 2199), numbered(2000, 2050, 2100)},
		"ids that mostly rise":     {asksColumn(2), numbered(1, 2, 3, 50, 0, 70, 0), numbered(1, 2, 3, 50, 0, 0, 0, 7, 5)},
		"a column is judged":       {begins("xb"), rows(3, strings.Repeat(",", 29)+"№,@,y@"), rows(3, strings.Repeat(",", 30)+"№,@,y@")},
		"a heading is short":       {hasUnits, strings.Repeat("a", 120) + "\n" + rows(2, "@,y"), strings.Repeat("a", 121) + "\n" + rows(2, "@,y")},
		"a list has so many units": {hasUnits, "Unit,Q,A\n" + rows(1000, "№,@,y"), "Unit,Q,A\n" + rows(1001, "№,@,y")},
	} {
		for text, want := range map[string]bool{c.inside: true, c.outside: false} {
			if r, err := deck.ReadText(strings.NewReader(text), deck.Options{}); c.holds(r, err) != want {
				t.Errorf("%s: want %v of %.60q, and got %.100v, %v", name, want, text, fmt.Sprint(r.Columns, r.Notes, r.Deck), err)
			}
		}
	}
}

func TestSoManyNoteTypesHaveColumnsOfTheirOwn(t *testing.T) {
	for types, own := range map[int]bool{497: true, 499: false} {
		text := "#notetype column:1\n" + rows(types, "@\t@\ty\t") + "one\t\tcat\tKatze\nother\tdog\tHund\t\n"
		if r, err := deck.ReadText(strings.NewReader(text), deck.Options{}); (len(r.Deck.Pairs) == types+2) != own {
			t.Errorf("%d types give %d pairs, %v", types, len(r.Deck.Pairs), err)
		}
	}
}
