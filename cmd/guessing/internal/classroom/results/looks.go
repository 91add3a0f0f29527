package results

import (
	"cmp"

	"github.com/xuri/excelize/v2"
)

// font is one that every system has, or has a twin of. The width of a column depends on it.
const font = "Arial"

// The sizes of type, in points.
const (
	usualSize = 10
	titleSize = 13
)

// A look is how a cell is shown.
type look int

const (
	asText look = iota
	asNumber
	asPercent
	asPoints       // a number with a cross in front if it is 0
	asPointsToGive // a number that the teacher may change
	asID           // a number that only formulas need
	asTitle
	asMark
	asAbout
	asSetting
	asHeader
	asCentredHeader
)

func (l look) size() int {
	if l == asTitle || l == asMark {
		return titleSize
	}
	return usualSize
}

func addStyles(book *excelize.File) (map[look]int, error) {
	const textFormat, percentFormat = 49, 9 // built into every spreadsheet
	var (
		ruled   = []excelize.Border{{Type: "bottom", Color: "D0D0D0", Style: 1}}
		wrapped = &excelize.Alignment{Vertical: "center", Horizontal: "left", Indent: 1, WrapText: true}
		centred = &excelize.Alignment{Vertical: "center", Horizontal: "center"}
		toRight = &excelize.Alignment{Vertical: "center", Horizontal: "right"}
		bold    = &excelize.Font{Bold: true}
	)
	styles := map[look]int{}
	for l, style := range []excelize.Style{
		asText:          {Border: ruled, Alignment: wrapped, NumFmt: textFormat},
		asNumber:        {Border: ruled, Alignment: centred},
		asPercent:       {Border: ruled, Alignment: centred, NumFmt: percentFormat},
		asPoints:        {Border: ruled, Alignment: centred, CustomNumFmt: new(`General;-General;"✗ "0`)},
		asPointsToGive:  {Border: ruled, Alignment: centred, Fill: filled("FFF2CC"), Font: bold},
		asID:            {Border: ruled, Alignment: centred, Font: &excelize.Font{Color: "808080"}},
		asTitle:         {Alignment: wrapped, Font: bold},
		asMark:          {Alignment: toRight, Font: bold},
		asAbout:         {Alignment: wrapped, Font: &excelize.Font{Color: "555555"}},
		asSetting:       {Font: bold},
		asHeader:        {Border: ruled, Alignment: wrapped, Fill: filled("E4E5FA"), Font: bold},
		asCentredHeader: {Border: ruled, Alignment: centred, Fill: filled("E4E5FA"), Font: bold},
	} {
		style.Font = new(*cmp.Or(style.Font, new(excelize.Font)))
		style.Font.Family, style.Font.Size = font, float64(look(l).size())
		id, err := book.NewStyle(&style)
		if err != nil {
			return nil, err
		}
		styles[look(l)] = id
	}
	return styles, nil
}

func filled(colour string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{colour}}
}
