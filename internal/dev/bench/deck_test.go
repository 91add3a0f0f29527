package bench

import (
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
	for name, write := range map[string]format{"csv": csv, "xlsx": workbook, "apkg": ankiPackage} {
		b.Run(name+"-tenfold", func(b *testing.B) { compare(b, "ms", read(b, write(b, 10*rows)), read(b, write(b, rows))) })
	}
}
