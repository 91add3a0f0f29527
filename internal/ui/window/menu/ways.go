package menu

import (
	"cmp"
	"fmt"
	"slices"

	"gioui.org/layout"

	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// An option is a value of a setting, and its words.
type option[T comparable] struct {
	value T
	text  string
}

// yesNo is a pair of options of which neither need be set.
type yesNo struct{ yes, no bool }

const (
	automatic     = "Automatic"
	separatorName = "Between question and answer"
	newLine       = "A new line"
)

var (
	directions = []option[bool]{{false, "As in the file"}, {true, "Swapped"}}
	headers    = []option[bool]{{true, "Names the columns"}, {false, "Is a pair"}}
	markups    = []option[yesNo]{{yesNo{}, automatic}, {yesNo{yes: true}, "Take it out"}, {yesNo{no: true}, "Keep it"}}
	separators = []option[string]{
		{"", automatic}, {"tab", "Tab"}, {"comma", "Comma"}, {"semicolon", "Semicolon"}, {" - ", "Dash"}, {"=", "Equals sign"},
		{"colon", "Colon"}, {"pipe", "Upright bar"}, {"space", "Space"}, {"newline", newLine},
	}
	encodings = []option[string]{
		{"", automatic}, {"utf-8", "Unicode (UTF-8)"}, {"windows-1252", "Western European"}, {"windows-1250", "Central European"},
		{"windows-1251", "Cyrillic"}, {"windows-1253", "Greek"}, {"windows-1254", "Turkish"}, {"windows-1255", "Hebrew"},
		{"windows-1256", "Arabic"}, {"windows-1257", "Baltic"}, {"windows-1258", "Vietnamese"}, {"windows-874", "Thai"},
		{"shift_jis", "Japanese"}, {"gbk", "Chinese, simplified"}, {"big5", "Chinese, traditional"}, {"euc-kr", "Korean"},
		{"macintosh", "Old Macintosh"},
	}
)

// ways returns a stepper for each setting that applies to the list.
func (p *preview) ways() []layout.Widget {
	ways := []layout.Widget{
		stepper(p, "Direction", directions, p.order.Reverse, func(swapped bool) { p.order.Reverse = swapped }),
		p.dealSize(),
	}
	if p.order.List.Path == "" {
		return ways
	}
	o := &p.wanted
	if len(p.shape.Sheets) > 1 || o.Sheet != "" {
		ways = append(ways, p.sheet())
	}
	if p.shape.Width > 2 || o.Columns != [2]int{} {
		ways = append(ways, p.column("Questions from", 0), p.column("Answers from", 1))
	}
	ways = append(ways, stepper(p, "The first row", headers, o.Header || p.shape.Header && !o.NoHeader, func(to bool) { o.Header, o.NoHeader = to, !to }))
	if p.shape.Text {
		ways = append(ways,
			stepper(p, "Encoding of the letters", encodings, o.Encoding, func(to string) { o.Encoding = to }),
			stepper(p, separatorName, separators, o.Separator, func(to string) { o.Separator, o.Columns = to, [2]int{} }))
	}
	aboutHTML := func(n deck.Note) bool { return n.Kind == deck.StrippedHTML || n.Kind == deck.KeptHTML }
	if o.HTML || o.NoHTML || slices.ContainsFunc(p.shape.Notes, aboutHTML) || p.steppers["HTML markup"] != nil {
		ways = append(ways, stepper(p, "HTML markup", markups, yesNo{o.HTML, o.NoHTML}, func(to yesNo) { o.HTML, o.NoHTML = to.yes, to.no }))
	}
	return ways
}

func (p *preview) dealSize() layout.Widget {
	const usual, most = 10, 50
	pairs := max(len(p.shape.Deck.Pairs), 2)
	var sizes []option[int]
	for n := 2; n <= min(pairs, most); n++ {
		sizes = append(sizes, option[int]{n, words.Pairs(n)})
	}
	return stepper(p, "In each game", sizes, min(cmp.Or(p.order.Pairs, usual), pairs), func(n int) { p.order.Pairs = n })
}

func (p *preview) sheet() layout.Widget {
	sheets := []option[string]{{"", automatic}} // until one has been read
	if len(p.shape.Sheets) > 0 {
		sheets = nil
	}
	for _, name := range p.shape.Sheets {
		sheets = append(sheets, option[string]{name, name})
	}
	return stepper(p, "Sheet", sheets, cmp.Or(p.wanted.Sheet, p.shape.Sheet), func(name string) {
		p.wanted = deckfile.Options{Sheet: name} // what was settled for another sheet may not hold
	})
}

// column is the stepper for one side, which passes over the other side's column.
func (p *preview) column(name string, side int) layout.Widget {
	now := cmp.Or(p.wanted.Columns, p.shape.Columns)
	var columns []option[int]
	for n := 1; n <= max(p.shape.Width, 2); n++ {
		if n != now[1-side] {
			columns = append(columns, option[int]{n, fmt.Sprint("Column ", n)})
		}
	}
	return stepper(p, name, columns, now[side], func(n int) {
		now[side] = n
		p.wanted.Columns = now
	})
}

// stepper also offers a value that is not among options, as one from a flag may be.
func stepper[T comparable](p *preview, name string, options []option[T], now T, set func(T)) layout.Widget {
	at := slices.IndexFunc(options, func(o option[T]) bool { return o.value == now })
	if at < 0 {
		at, options = len(options), append(slices.Clip(options), option[T]{now, fmt.Sprint(now)})
	}
	texts := make([]string, len(options))
	for i, o := range options {
		texts[i] = o.text
	}
	if p.steppers[name] == nil {
		p.steppers[name] = new(kit.Stepper)
	}
	return p.app.UI.Stepper(p.steppers[name], name, texts, at, func(i int) {
		set(options[i].value)
		p.reread()
	})
}
