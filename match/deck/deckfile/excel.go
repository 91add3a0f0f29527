package deckfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/markup"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// An excelBook is an .xlsx file. Its XML is read here and not by excelize, for three reasons.
// Excelize takes a broken sheet for a sheet that has ended. It keeps strings in temporary files.
// And while it streams, it does not report raised text or error cells.
type excelBook struct {
	archive
	strings []string // the strings that the cells share; nil until one is needed
	formats *numberFormats
}

func readExcel(a archive, o Options) (Reading, error) {
	var size uint64
	for _, f := range a.File {
		name := partName(f)
		if path.Ext(name) == ".xml" && (path.Dir(name) == "xl" || path.Dir(name) == "xl/worksheets") {
			size += min(f.UncompressedSize64, maxUnpacked+1)
		}
	}
	if size > maxUnpacked {
		return Reading{}, tooBig(note.WorkbookLimit)
	}
	b := &excelBook{archive: a, formats: &numberFormats{styles: a.part("xl/styles.xml")}}
	defer b.formats.close()
	c := choice{Options: o}
	if err := b.eachSheet(c.consider); err != nil {
		return Reading{}, damaged(err)
	}
	reading, err := c.result()
	if b.formats.lacksStyles {
		reading.Notes = append(reading.Notes, deck.Note{Kind: deck.NoStyles})
	}
	return reading, err
}

// stream is streamPart for a part that must be there.
func (b *excelBook) stream(name string, read func(*stream)) error {
	part := b.part(name)
	switch {
	case part == nil:
		return fmt.Errorf("it has no %s", name)
	case part.UncompressedSize64 > maxUnpacked:
		return tooBig(note.WorkbookLimit)
	}
	return streamPart(part, read)
}

func (b *excelBook) eachSheet(visit func(sheet) error) error {
	parts := map[string]string{} // the name of each part, by its id
	err := b.stream("xl/_rels/workbook.xml.rels", func(s *stream) {
		for element := range s.elements {
			target := strings.ReplaceAll(attribute(element, "Target"), `\`, "/")
			if strings.HasSuffix(attribute(element, "Type"), "/worksheet") && len(parts) <= maxSheets {
				if !path.IsAbs(target) {
					target = path.Join("/xl", target)
				}
				parts[attribute(element, "Id")] = target[1:]
			}
		}
	})
	if err != nil {
		return err
	}
	return b.stream("xl/workbook.xml", func(s *stream) {
		for element := range s.elements {
			id := attribute(element, "id")
			switch element.Name.Local {
			case "workbookPr":
				b.formats.from1904 = isSet(element, "date1904")
			case "sheet":
				name, isWorksheet := parts[id]
				delete(parts, id) // or a small file could have one large part read a thousand times
				s.fail(visit(sheet{
					name:   attribute(element, "name"),
					hidden: !isWorksheet || strings.HasSuffix(strings.ToLower(attribute(element, "state")), "hidden"),
					read:   func(g *gatherer) error { return b.readSheet(name, g) },
				}))
			}
		}
	})
}

func (b *excelBook) readSheet(name string, g *gatherer) error {
	if part := b.part(name); part != nil && hasTooManyCells(part) {
		return tooBig(note.CellLimit)
	}
	var merges []merge
	err := b.stream(name, func(s *stream) {
		line := 0
		for element := range s.elements {
			switch element.Name.Local {
			case "col":
				if isSet(element, "hidden") {
					g.hide(number(element, "min"), number(element, "max"))
				}
			case "row":
				line = max(line+1, number(element, "r"))
				if row := b.row(s, element, line); row.Cells != nil {
					s.fail(g.add(row))
				}
			case "mergeCell":
				first, last, _ := strings.Cut(attribute(element, "ref"), ":")
				column, from, err1 := excelize.CellNameToCoordinates(first)
				if _, to, err2 := excelize.CellNameToCoordinates(last); errors.Join(err1, err2) == nil && to > from {
					merges = append(merges, merge{column - 1, from, to})
					s.fail(g.charge(1, 0))
				}
			}
		}
	})
	return cmp.Or(err, g.showAsSheet(merges))
}

// hasTooManyCells counts the cells of a large sheet by its bytes, which is ten
// times as quick as decoding them up to the limit.
func hasTooManyCells(part *zip.File) bool {
	const shortestCell = len("<c><v>1</v></c>")
	if part.UncompressedSize64 <= uint64(maxCells*shortestCell) || part.UncompressedSize64 > maxUnpacked {
		return false
	}
	cells := 0
	_ = unpack(part, func(r io.Reader) (err error) { // decoding reports any fault later
		for chunk := make([]byte, 1<<20); err == nil && cells <= maxCells; {
			var n int
			n, err = io.ReadFull(r, chunk)
			cells += bytes.Count(chunk[:n], []byte("</c>"))
		}
		return nil
	})
	return cells > maxCells
}

func (b *excelBook) row(s *stream, start xml.StartElement, line int) deck.Row {
	row, column := deck.Row{Line: line}, 0
	if isSet(start, "hidden") {
		row.Note = deck.HiddenRow
	}
	for element := range s.elements {
		if element.Name.Local != "c" {
			continue
		}
		column++
		if name := attribute(element, "r"); name != "" {
			var err error
			column, err = excelize.ColumnNameToNumber(strings.TrimRight(name, "0123456789"))
			s.fail(err)
		}
		if column > grid.MaxCells {
			s.fail(tooBig(note.ColumnLimit))
		}
		if text, fault := b.cell(s, element); s.err == nil {
			put(&row, column-1, text, fault)
		}
	}
	return row
}

// cell returns what a cell shows, or else what is wrong with it.
func (b *excelBook) cell(s *stream, start xml.StartElement) (string, deck.Kind) {
	value, hasFormula, hasResult := "", false, false
	for element := range s.elements {
		switch element.Name.Local {
		case "f":
			hasFormula = true
		case "v":
			value = s.text()
			hasResult = true
		case "is":
			value = richText(s)
			hasResult = true
		}
	}
	kind, style := attribute(start, "t"), number(start, "s")
	switch {
	case kind == "e":
		return "", deck.ErrorCell
	case hasFormula && value == "" && (kind != "str" || !hasResult):
		return "", deck.UnsavedFormula
	case kind == "inlineStr":
		return b.formats.showText(value, style), ""
	case value == "" || kind == "str":
		return b.formats.showText(unescape(value), style), ""
	case kind == "s":
		return b.formats.showText(b.sharedString(s, value), style), ""
	case kind == "b":
		return strings.ToUpper(strconv.FormatBool(value != "0" && value != "false")), ""
	}
	text, err := b.formats.show(value, style)
	s.fail(err)
	return text, ""
}

func (b *excelBook) sharedString(sheet *stream, index string) string {
	if b.strings == nil {
		b.strings = []string{}
		if err := b.stream("xl/sharedStrings.xml", b.readStrings); err != nil {
			b.strings = nil
			sheet.fail(err)
		}
	}
	i, err := strconv.Atoi(strings.TrimSpace(index))
	if err != nil || i < 0 || i >= len(b.strings) {
		sheet.fail(fmt.Errorf("a cell has the string %.20q, of %d", index, len(b.strings)))
		return ""
	}
	return b.strings[i]
}

func (b *excelBook) readStrings(s *stream) {
	for element := range s.elements {
		if element.Name.Local != "si" {
			continue
		}
		b.strings = append(b.strings, richText(s))
		if len(b.strings) > maxCells {
			s.fail(tooBig(note.CellLimit))
		}
	}
}

// richText returns the text of the string that has just started, with its raised
// and lowered runs, and without its phonetic guide.
func richText(s *stream) string {
	var (
		text  []byte
		shift string // "sup" or "sub" if the current run is raised or lowered
	)
	for element := range s.elements {
		switch element.Name.Local {
		case "r":
			shift = ""
		case "vertAlign":
			shift = map[string]string{"superscript": "sup", "subscript": "sub"}[attribute(element, "val")]
		case "rPh":
			s.leave(s.depth)
		case "t":
			text = s.appendText(text, shifted(unescape(s.text()), shift))
		}
	}
	return string(text)
}

// shifted writes text as raised for "sup", as lowered for "sub", and otherwise as it is.
func shifted(text, shift string) string {
	if shift == "" {
		return text
	}
	return markup.Shifted(text, shift)
}

var escape = rule.LazyPattern(`(_x[0-9A-Fa-f]{4}_)+`)

// unescape decodes the escapes, such as _x000D_, that Excel writes for characters which XML cannot
// hold.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escape().ReplaceAllStringFunc(text, func(codes string) string {
		var units []uint16 // two of them may make one character
		for code := range strings.SplitSeq(codes[len("_x"):], "_x") {
			unit, _ := strconv.ParseUint(code[:4], 16, 16) // the pattern has four digits
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
