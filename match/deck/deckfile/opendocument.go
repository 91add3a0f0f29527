package deckfile

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck"
)

const maxColumns = 16384

// readOpenDocument reads an .ods file.
func readOpenDocument(a archive, o Options) (reading Reading, err error) {
	content := a.part("content.xml")
	switch {
	case content == nil:
		return Reading{}, refusal(deck.Damaged, "it has no content.xml")
	case content.UncompressedSize64 > maxUnpacked:
		return Reading{}, refusal(deck.TooBig, maxUnpackedName)
	}
	if _, err := checkXML(content, "table-row"); err != nil {
		return Reading{}, damaged(err)
	}
	err = unpack(content, func(r io.Reader) (err error) {
		reading, err = readSheets((&openDocument{Decoder: xml.NewDecoder(r)}).sheets, o)
		return err
	})
	return reading, err
}

// An openDocument is the content of an .ods file, as it streams by.
type openDocument struct {
	*xml.Decoder
	depth int
	err   error // it ends every walk
}

// within calls visit for each token in the element that has just started,
// except for what visit itself takes. It stops early if visit returns false.
func (d *openDocument) within(visit func(xml.Token) bool) {
	for depth := d.depth; d.err == nil; {
		var token xml.Token
		token, d.err = d.RawToken()
		switch token.(type) {
		case xml.StartElement:
			d.depth++
		case xml.EndElement:
			d.depth--
		}
		if d.err != nil || d.depth < depth || !visit(token) {
			return
		}
	}
}

// elements is within for the starts of elements.
func (d *openDocument) elements(yield func(xml.StartElement) bool) {
	d.within(func(token xml.Token) bool {
		element, ok := token.(xml.StartElement)
		return !ok || yield(element)
	})
}

// leave skips to the end of the element that started at that depth.
func (d *openDocument) leave(depth int) {
	for d.depth >= depth && d.err == nil {
		d.within(func(xml.Token) bool { return true })
	}
}

func (d *openDocument) sheets(yield func(sheet, error) bool) {
	var style string
	hiddenStyles := map[string]bool{}
	for element := range d.elements {
		switch element.Name.Local {
		case "style":
			style = attribute(element, "name")
		case "table-properties":
			if attribute(element, "display") == "false" && len(hiddenStyles) < maxSheets {
				hiddenStyles[style] = true
			}
		case "table":
			depth := d.depth
			s := sheet{name: attribute(element, "name"), hidden: hiddenStyles[attribute(element, "style-name")], rows: d.rows}
			if !yield(s, nil) {
				return
			}
			d.leave(depth)
		}
	}
	if d.err != nil && !errors.Is(d.err, io.EOF) {
		yield(sheet{}, d.err)
	}
}

// rows never expands the repeats of blank rows, which pad a sheet to a million.
func (d *openDocument) rows(yield func(deck.Row, error) bool) {
	line := 1
	for element := range d.elements {
		if element.Name.Local != "table-row" {
			continue
		}
		repeats, cells := repeatCount(element, "number-rows-repeated"), d.cells()
		for i := 0; i < min(repeats, 2) && len(cells) > 0; i++ { // the second earns the note on repeats
			if !yield(deck.Row{Line: line + i, Cells: cells}, nil) {
				return
			}
		}
		line = min(line+repeats, maxRows+1)
	}
}

// cells returns those of a row, up to the last that has text.
func (d *openDocument) cells() (cells []string) {
	blanks := 0
	for element := range d.elements {
		repeats, text := repeatCount(element, "number-columns-repeated"), d.cellText()
		if text == "" || element.Name.Local != "table-cell" { // one that a merged cell covers does not show
			blanks = min(blanks+repeats, maxColumns)
			continue
		}
		cells = append(cells, make([]string, min(blanks, maxColumns-len(cells)))...)
		cells = append(cells, slices.Repeat([]string{text}, min(repeats, maxColumns-len(cells)))...)
		blanks = 0
	}
	return cells
}

// cellText returns what a cell shows: its paragraphs, and no comment, drawing
// or phonetic guide.
func (d *openDocument) cellText() string {
	var paragraphs []string
	for element := range d.elements {
		if element.Name.Local == "p" || element.Name.Local == "h" {
			paragraphs = append(paragraphs, d.paragraph())
		} else {
			d.leave(d.depth)
		}
	}
	return strings.Join(paragraphs, "\n")
}

func (d *openDocument) paragraph() string {
	var text strings.Builder
	d.within(func(token xml.Token) bool {
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			switch token.Name.Local {
			case "s", "tab", "line-break": // a card has single spaces, whatever their count
				text.WriteByte(' ')
			case "annotation", "ruby-text", "note":
				d.leave(d.depth)
			}
		}
		return true
	})
	return text.String()
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func repeatCount(element xml.StartElement, name string) int {
	value := attribute(element, name)
	if value == "" {
		return 1
	}
	n, _ := strconv.Atoi(value) // nonsense is 0, and too much is the most there is
	return min(max(n, 1), maxRows)
}
