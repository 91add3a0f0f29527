package bench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

const rows = 50_000

// A format writes so many rows to a file.
type format func(b *testing.B, rows int) string

func csv(b *testing.B, rows int) string {
	b.Helper()
	return deckgen.File(b, "list", deckgen.CSV(b, deckgen.Words(rows)))
}

func workbook(b *testing.B, rows int) string {
	b.Helper()
	return deckgen.File(b, "list", deckgen.XLSX(b, deckgen.Sheet{Name: "Words", Rows: deckgen.Words(rows)}))
}

func ankiPackage(b *testing.B, rows int) string {
	b.Helper()
	return deckgen.File(b, "list", deckgen.Anki(b, 18, []string{"Front", "Back"}, deckgen.Words(rows)))
}

// styledPackage is ankiPackage with 4 KB of HTML in its template.
func styledPackage(b *testing.B, rows int) string {
	b.Helper()
	frame := strings.Repeat(`<div class="frame" style="margin: 0 auto"><span></span></div>`+"\n", 32)
	kind := deckgen.NoteType{Fields: []string{"Front", "Back"}, Templates: [][2]string{{frame + "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}" + frame}}}
	var notes []deckgen.Note
	for _, row := range deckgen.Words(rows) {
		notes = append(notes, deckgen.Note{Fields: row, Cards: []deckgen.Card{{Deck: "Default"}}})
	}
	return deckgen.File(b, "list", deckgen.AnkiOf(b, 18, kind, notes...))
}

// clozePackage has one note with so many clozes. Ten times as many make a hundred times the text.
func clozePackage(b *testing.B, clozes int) string {
	b.Helper()
	note := deckgen.Note{Fields: []string{""}}
	for i := range clozes {
		note.Fields[0] += fmt.Sprintf("{{c%d::word %[1]d}} ", i+1)
		note.Cards = append(note.Cards, deckgen.Card{Ord: i})
	}
	kind := deckgen.NoteType{Fields: []string{"Text"}, Templates: [][2]string{{"{{cloze:Text}}", "{{cloze:Text}}"}}, Cloze: true}
	return deckgen.File(b, "list", deckgen.AnkiOf(b, 18, kind, note))
}

func ankiText(b *testing.B, rows int) string {
	b.Helper()
	lines := []string{"#separator:tab", "#html:true"}
	for _, note := range deckgen.Words(rows) {
		lines = append(lines, strings.Join(note, "\t"))
	}
	return file(b, strings.Join(lines, "\n"))
}

func BenchmarkDeck(b *testing.B) {
	program := xtest.Build(b, command)
	args := func(list string) []string { return []string{program, "deck", list, "--json"} }
	read := func(b *testing.B, list string) trial {
		b.Helper()
		return process(b, list, args(list)...)
	}
	b.Run("csv", func(b *testing.B) {
		list := csv(b, rows)
		compare(b, "ms", read(b, list), process(b, list, xtest.Build(b, "./csvjson")))
	})
	b.Run("csv-quoted", func(b *testing.B) {
		var text strings.Builder
		for _, row := range deckgen.Words(rows) {
			text.WriteString(`"` + strings.Join(row, `","`) + "\"\n")
		}
		list := file(b, text.String())
		compare(b, "ms", read(b, list), process(b, list, xtest.Build(b, "./csvjson")))
	})
	b.Run("csv-memory", func(b *testing.B) {
		list := csv(b, rows)
		compare(b, "MiB", peak(b, list, args(list)...), peak(b, list, xtest.Build(b, "./csvjson")))
	})
	b.Run("xlsx", func(b *testing.B) {
		list := workbook(b, rows)
		compare(b, "ms", read(b, list), process(b, list, xtest.Build(b, "./excelrows")))
	})
	b.Run("apkg", func(b *testing.B) { compare(b, "ms", read(b, ankiPackage(b, rows)), read(b, ankiText(b, rows))) })
	b.Run("apkg-styled", func(b *testing.B) { compare(b, "ms", read(b, styledPackage(b, rows)), read(b, ankiPackage(b, rows))) })
	b.Run("apkg-clozes", func(b *testing.B) { compare(b, "ms", read(b, clozePackage(b, 1000)), read(b, clozePackage(b, 100))) })
	for name, write := range map[string]format{"csv": csv, "xlsx": workbook, "apkg": ankiPackage} {
		b.Run(name+"-tenfold", func(b *testing.B) { compare(b, "ms", read(b, write(b, 10*rows)), read(b, write(b, rows))) })
	}
}
