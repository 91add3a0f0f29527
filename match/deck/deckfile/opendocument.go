package deckfile

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/note"
)

// An openDocument is the content of an .ods file, as it streams by.
type openDocument struct {
	*stream
	// The styles that matter, by name.
	hidesSheet map[string]bool
	shifts     map[string]string // "sup" or "sub"
}

func readOpenDocument(a archive, o Options) (Reading, error) {
	content := a.part("content.xml")
	switch {
	case content == nil:
		return Reading{}, refusal(deck.Damaged, "it has no content.xml")
	case content.UncompressedSize64 > maxUnpacked:
		return Reading{}, tooBig(note.WorkbookLimit)
	}
	c := choice{Options: o}
	err := streamPart(content, func(s *stream) {
		(&openDocument{s, map[string]bool{}, map[string]string{}}).eachSheet(c.consider)
	})
	if err != nil {
		return Reading{}, damaged(err)
	}
	return c.result()
}

func (d *openDocument) eachSheet(visit func(sheet) error) {
	var style string
	for element := range d.elements {
		hasRoom := len(d.hidesSheet)+len(d.shifts) < maxStyles
		switch element.Name.Local {
		case "style":
			style = attribute(element, "name")
		case "table-properties":
			if attribute(element, "display") == "false" && hasRoom {
				d.hidesSheet[style] = true
			}
		case "text-properties":
			if shift := shiftOf(attribute(element, "text-position")); shift != "" && hasRoom {
				d.shifts[style] = shift
			}
		case "table":
			depth := d.depth
			d.fail(visit(sheet{
				name:   attribute(element, "name"),
				hidden: d.hidesSheet[attribute(element, "style-name")],
				read:   d.readSheet,
			}))
			d.leave(depth)
		}
	}
}

// shiftOf reads a position such as "super 58%" or "-33% 58%".
func shiftOf(position string) string {
	height, _, _ := strings.Cut(position, " ")
	percent, _ := strconv.ParseFloat(strings.TrimSuffix(height, "%"), 64) // a word such as "super" parses as 0
	switch {
	case height == "super" || percent > 0:
		return "sup"
	case height == "sub" || percent < 0:
		return "sub"
	}
	return ""
}

func isHidden(element xml.StartElement) bool {
	visibility := attribute(element, "visibility")
	return visibility == "collapse" || visibility == "filter"
}

// readSheet reads the rows of a sheet. It skips repeated blank rows in one step, because a sheet
// may be padded with a million of them.
func (d *openDocument) readSheet(g *gatherer) error {
	var merges []merge
	line, columns := 1, 0
	for element := range d.elements {
		switch element.Name.Local {
		case "table-column":
			from := columns + 1
			columns = min(columns+repeats(element, "number-columns-repeated"), grid.MaxCells)
			if isHidden(element) {
				g.hide(from, columns)
			}
		case "table-row":
			row := d.row(line, &merges)
			count := repeats(element, "number-rows-repeated")
			if isHidden(element) {
				row.Note = deck.HiddenRow
			}
			// Two copies of a repeated row are enough to get the note about repeats.
			for i := 0; i < min(count, 2) && row.Cells != nil; i++ {
				if err := g.add(row); err != nil {
					return err
				}
				row.Line++
				row.Cells = slices.Clone(row.Cells)
			}
			line = min(line+count, maxRows+1)
		}
	}
	return cmp.Or(d.err, g.showAsSheet(merges))
}

func repeats(element xml.StartElement, name string) int { return max(number(element, name), 1) }

func (d *openDocument) row(line int, merges *[]merge) deck.Row {
	row, column := deck.Row{Line: line}, 0
	for element := range d.elements {
		text, fault := d.cell(element)
		end := min(column+repeats(element, "number-columns-repeated"), grid.MaxCells)
		// A cell that is covered by a merged cell is not shown.
		for ; column < end && (text != "" || fault != "") && element.Name.Local == "table-cell"; column++ {
			put(&row, column, text, fault)
			if rows := number(element, "number-rows-spanned"); rows > 1 {
				*merges = append(*merges, merge{column, line, line + rows - 1})
			}
		}
		column = end
	}
	return row
}

// cell returns what a cell shows, or else what is wrong with it. A cell shows its paragraphs,
// and no comment, drawing or phonetic guide.
func (d *openDocument) cell(start xml.StartElement) (string, deck.Kind) {
	var text []byte
	for element := range d.elements {
		if element.Name.Local == "p" || element.Name.Local == "h" {
			text = d.appendText(text, d.span()+"\n")
		} else {
			d.leave(d.depth)
		}
	}
	var value string
	for _, a := range start.Attr {
		switch a.Name.Local {
		case "value-type":
			if a.Value == "error" {
				return "", deck.ErrorCell
			}
		case "value", "date-value", "time-value", "boolean-value", "string-value":
			value = a.Value
		}
	}
	switch {
	case text != nil:
		return strings.TrimSuffix(string(text), "\n"), ""
	case value == "" && attribute(start, "formula") != "" && attribute(start, "value-type") == "":
		return "", deck.UnsavedFormula
	}
	return value, ""
}

// span returns the text of the paragraph or span that has just started.
func (d *openDocument) span() string {
	var text []byte
	for token := range d.tokens {
		switch token := token.(type) {
		case xml.CharData:
			text = d.appendText(text, string(token))
		case xml.StartElement:
			switch token.Name.Local {
			case "s", "tab", "line-break": // a card has single spaces, whatever their count
				text = d.appendText(text, " ")
			case "annotation", "ruby-text", "note":
				d.leave(d.depth)
			case "span":
				text = d.appendText(text, shifted(d.span(), d.shifts[attribute(token, "style-name")]))
			}
		}
	}
	return string(text)
}
