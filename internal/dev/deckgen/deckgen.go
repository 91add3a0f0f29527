// Package deckgen writes deck files for tests and benchmarks.
package deckgen

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/internal/dev/xtest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Words returns n different pairs.
func Words(n int) [][]string {
	rows := make([][]string, n)
	for i := range rows {
		rows[i] = []string{fmt.Sprint("das Wörtchen ", i), fmt.Sprint("the word, number ", i)}
	}
	return rows
}

// File puts data in a file of its own, and returns the path.
func File(tb testing.TB, name string, data []byte) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	must(tb, os.WriteFile(path, data, 0o600))
	return path
}

// CSV writes rows as a spreadsheet does.
func CSV(tb testing.TB, rows [][]string) []byte {
	tb.Helper()
	var file bytes.Buffer
	must(tb, csv.NewWriter(&file).WriteAll(rows))
	return file.Bytes()
}

// A Sheet is one sheet of a workbook.
type Sheet struct {
	Name   string
	Hidden bool
	Rows   [][]string
}

// XLSX writes an Excel workbook.
func XLSX(tb testing.TB, sheets ...Sheet) []byte {
	tb.Helper()
	book := excelize.NewFile()
	must(tb, book.SetSheetName("Sheet1", sheets[0].Name))
	for _, s := range sheets {
		index, err := book.NewSheet(s.Name)
		must(tb, err)
		for i, row := range s.Rows {
			must(tb, book.SetSheetRow(s.Name, fmt.Sprint("A", i+1), &row))
		}
		if !s.Hidden {
			book.SetActiveSheet(index) // the active one cannot be hidden
		}
	}
	for _, s := range sheets {
		must(tb, book.SetSheetVisible(s.Name, !s.Hidden))
	}
	file, err := book.WriteToBuffer()
	must(tb, err)
	return file.Bytes()
}

// ODS writes an OpenDocument workbook.
func ODS(tb testing.TB, sheets ...Sheet) []byte {
	tb.Helper()
	var tables strings.Builder
	for _, s := range sheets {
		name := html.EscapeString(s.Name)
		fmt.Fprintf(&tables, `<table:table table:name="%s" table:style-name="hidden-%t">`, name, s.Hidden)
		for _, row := range s.Rows {
			tables.WriteString("<table:table-row>")
			for _, cell := range row {
				text := html.EscapeString(cell)
				fmt.Fprintf(&tables, "<table:table-cell><text:p>%s</text:p></table:table-cell>", text)
			}
			tables.WriteString("</table:table-row>")
		}
		tables.WriteString("</table:table>")
	}
	return ODSOf(tb, tables.String())
}

// ODSOf writes an OpenDocument workbook around the XML of its tables.
func ODSOf(tb testing.TB, tables string) []byte {
	tb.Helper()
	return Zip(tb, map[string]string{
		"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
		"content.xml": `<office:document-content><office:automatic-styles><style:style style:name="hidden-true">` +
			`<style:table-properties table:display="false"/></style:style></office:automatic-styles>` +
			`<office:body><office:spreadsheet>` + tables +
			`</office:spreadsheet></office:body></office:document-content>`,
	})
}

// Zip writes a zip file of these parts.
func Zip(tb testing.TB, parts map[string]string) []byte {
	tb.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		w, err := archive.Create(name)
		must(tb, err)
		_, err = w.Write([]byte(parts[name]))
		must(tb, err)
	}
	must(tb, archive.Close())
	return file.Bytes()
}

// SQLite has the sqlite3 program run a script on a new database, and returns
// the file and what the script printed.
func SQLite(tb testing.TB, script string) (database []byte, output string) {
	tb.Helper()
	xtest.Need(tb, "sqlite3")
	path := filepath.Join(tb.TempDir(), "database")
	cmd := exec.CommandContext(tb.Context(), "sqlite3", "-bail", path)
	cmd.Stdin = strings.NewReader("pragma synchronous=off;\n" + script)
	out, err := cmd.CombinedOutput()
	if err != nil {
		tb.Fatalf("sqlite3: %v: %s", err, out)
	}
	database, err = os.ReadFile(path)
	must(tb, err)
	return database, string(out)
}

// Zstd compresses data as Anki does.
func Zstd(tb testing.TB, data []byte) string {
	tb.Helper()
	encoder, err := zstd.NewWriter(nil)
	must(tb, err)
	return string(encoder.EncodeAll(data, nil))
}
