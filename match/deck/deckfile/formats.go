package deckfile

import (
	"archive/zip"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/match/deck/internal/rule"
)

const (
	maxStyles  = 65536 // as in Excel
	maxPattern = 255   // the most bytes in a number format, as in Excel
)

// numberFormats format numbers by the styles of an .xlsx file. Excelize knows the formats, but
// applies them only to its own cells. So each number is put into a scratch workbook with a single
// cell.
type numberFormats struct {
	styles      *zip.File // is nil if the file has no styles
	from1904    bool
	lacksStyles bool // whether a number has a style, though the file has none

	scratch  *excelize.File
	formatOf []int          // the format's id, for each style
	patterns map[int]string // the patterns of the file's own formats, by id
	styleOf  map[int]int    // the style in the scratch workbook, by the format's id
}

func (f *numberFormats) close() {
	if f.scratch != nil {
		_ = f.scratch.Close() // the scratch workbook has no file, so nothing can be lost
	}
}

func (f *numberFormats) load() error {
	// Excel shows its short date as the reader's system likes. This form is clear anywhere.
	f.scratch = excelize.NewFile(excelize.Options{ShortDatePattern: "yyyy-mm-dd"})
	f.patterns = map[int]string{12: "# ?/?", 13: "# ??/??"}
	f.styleOf = map[int]int{}
	err := f.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &f.from1904})
	if err != nil || f.styles == nil {
		return err
	}
	return streamPart(f.styles, func(s *stream) {
		for list := range s.elements {
			if list.Name.Local != "numFmts" && list.Name.Local != "cellXfs" {
				continue
			}
			for element := range s.elements {
				id := number(element, "numFmtId")
				pattern := attribute(element, "formatCode")
				if element.Name.Local == "xf" && len(f.formatOf) < maxStyles {
					f.formatOf = append(f.formatOf, id)
				} else if pattern != "" && len(pattern) <= maxPattern && len(f.patterns) < maxStyles {
					f.patterns[id] = pattern
				}
			}
		}
	})
}

// formatID returns the id of a style's number format.
func (f *numberFormats) formatID(style int) (id int, err error) {
	if f.scratch == nil {
		err = f.load()
	}
	if style < len(f.formatOf) {
		id = f.formatOf[style]
	}
	return id, err
}

// showText returns a cell's text as its style shows it. A format such as "der "@ adds words to it.
func (f *numberFormats) showText(text string, style int) string {
	if style == 0 || text == "" {
		return text
	}
	id, _ := f.formatID(style) // text can do without its styles
	if pattern := f.patterns[id]; !strings.Contains(pattern, "@") || !strings.ContainsAny(pattern, `"\`) {
		return text
	}
	// The format is applied to a stand-in, as excelize takes a text of digits for a number.
	const standIn = "\ufdd0"
	shown, err := f.apply(standIn, id)
	if err != nil {
		return text
	}
	return strings.Replace(shown, standIn, text, 1)
}

// show returns a cell's number or date as its style shows it.
func (f *numberFormats) show(value string, style int) (string, error) {
	id, err := f.formatID(style)
	if err != nil {
		return "", err
	}
	f.lacksStyles = f.lacksStyles || style > 0 && f.styles == nil
	n, ok := f.parse(value)
	const firstOwn = 164 // the ids below it are built in
	isGeneral := id == 0 || id >= firstOwn && f.patterns[id] == "" || strings.EqualFold(f.patterns[id], "General")
	if !ok {
		return value, nil
	}
	// A sheet shows 15 digits at most, and so hides the error in a sum such as 0.1 + 0.7.
	rounded := strconv.FormatFloat(n, 'G', 15, 64)
	n, _ = strconv.ParseFloat(rounded, 64)
	if size := math.Abs(n); isGeneral && 1e-9 <= size && size < 1 {
		return strconv.FormatFloat(n, 'f', -1, 64), nil
	} else if isGeneral {
		return rounded, nil
	}
	if parts := fractionFormat().FindStringSubmatch(f.patterns[id]); parts != nil {
		return fraction(n, parts[1] != "", parts[2]), nil
	}
	return f.apply(rounded, id)
}

// parse reads a number, or a date as the number of its day.
func (f *numberFormats) parse(value string) (float64, bool) {
	if n, err := strconv.ParseFloat(strings.TrimSpace(value), 64); err == nil {
		return n, !math.IsInf(n, 0) && !math.IsNaN(n)
	}
	const secondsADay = 24 * 60 * 60
	dayOf1970 := map[bool]float64{false: 25569, true: 24107}[f.from1904]
	date, err := time.Parse("2006-01-02T15:04:05", strings.TrimSuffix(value, "Z"))
	return dayOf1970 + float64(date.Unix())/secondsADay, err == nil
}

func (f *numberFormats) apply(value string, id int) (text string, err error) {
	const sheet, cell = "Sheet1", "A1"
	defer func() {
		if cause := recover(); cause != nil { // excelize trusts the patterns that it is given
			err = fmt.Errorf("the number format %q: %v", f.patterns[id], cause)
		}
	}()
	if _, known := f.styleOf[id]; !known {
		style := excelize.Style{NumFmt: id}
		if pattern, isOwn := f.patterns[id]; isOwn {
			style = excelize.Style{CustomNumFmt: &pattern}
		}
		f.styleOf[id], err = f.scratch.NewStyle(&style)
		if err != nil {
			return "", err
		}
	}
	if err := f.scratch.SetCellDefault(sheet, cell, value); err != nil {
		return "", err
	}
	if err := f.scratch.SetCellStyle(sheet, cell, cell, f.styleOf[id]); err != nil {
		return "", err
	}
	return f.scratch.GetCellValue(sheet, cell)
}

// fractionFormat matches a format such as "# ?/?" or "?/8". Excelize gets these wrong: 2.5 becomes
// 1/2.
var fractionFormat = rule.LazyPattern(`^([#0,]+[ \\"]+)?[?#0]+/([?#0]{1,5}|[1-9]\d{0,4})(;|$)`)

// fraction writes n as a fraction. The denominator of the format is either a number, or has one
// sign for each digit that the denominator may have.
func fraction(n float64, withWhole bool, denominator string) string {
	size := math.Abs(n)
	below, _ := strconv.ParseFloat(denominator, 64) // 0 unless it is given
	if below == 0 {
		below = nearestDenominator(size, math.Pow10(len(denominator))-1)
	}
	sign, above := "", math.Round(size*below)
	if n < 0 && above > 0 {
		sign = "-"
	}
	whole := math.Floor(above / below)
	rest := math.Mod(above, below)
	switch {
	case withWhole && rest == 0:
		return fmt.Sprintf("%s%.0f", sign, whole)
	case withWhole && whole > 0:
		return fmt.Sprintf("%s%.0f %.0f/%.0f", sign, whole, rest, below)
	}
	return fmt.Sprintf("%s%.0f/%.0f", sign, above, below)
}

// nearestDenominator returns the denominator of the best fraction for x that is no greater than
// most. Like a spreadsheet, it follows the continued fraction of x.
func nearestDenominator(x, most float64) float64 {
	before, current := 0.0, 1.0
	for {
		x = 1 / (x - math.Floor(x))
		next := math.Floor(x)*current + before
		if next > most || math.IsNaN(next) {
			return current
		}
		before, current = current, next
	}
}
