package home

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A yesNo is a pair of opposite options. Both may be unset.
type yesNo struct{ yes, no bool }

var (
	partsNeeded = []words.Value[bool]{{Value: false, Text: words.AnyPart}, {Value: true, Text: words.EveryPart}}
	accents     = []words.Value[bool]{{Value: false, Text: words.Needed}, {Value: true, Text: words.NotNeeded}}
	headers     = []words.Value[bool]{{Value: true, Text: words.NamesColumns}, {Value: false, Text: words.IsPair}}
	markups     = []words.Value[yesNo]{
		{Text: words.Automatic},
		{Value: yesNo{yes: true}, Text: words.TakeOut},
		{Value: yesNo{no: true}, Text: words.Keep},
	}
)

// settings returns the settings that say how the list is played.
func (s *listScreen) settings() []view.Setting {
	rules := &s.Judging
	all := []view.Setting{
		setting(s, words.Direction, s.directions(), s.Reverse, func(swapped bool) { s.Reverse = swapped }),
		setting(s, words.PartsNeeded, partsNeeded, rules.Whole, func(to bool) { rules.Whole = to }),
	}
	if s.hadAccents {
		ignore := func(to bool) { rules.IgnoreAccents = to }
		all = append(all, setting(s, words.Accents, accents, rules.IgnoreAccents, ignore))
	}
	return append(all, s.dealSize())
}

// directions returns the two directions, each shown by the first pair of the list. For tablets, each
// is shown by a question alone. The two questions are of different pairs, so neither answers the other.
func (s *listScreen) directions() []words.Value[bool] {
	first := deck.Pair{Question: words.Question, Answer: words.Answer}
	if s.List.Err == nil {
		first = s.List.Deck.Pairs[0]
	}
	if s.List.Err == nil && s.onTablets {
		last := s.List.Deck.Pairs[len(s.List.Deck.Pairs)-1]
		return []words.Value[bool]{
			{Value: false, Text: words.QuestionsSuchAs(first.Question)},
			{Value: true, Text: words.QuestionsSuchAs(last.Answer)},
		}
	}
	return []words.Value[bool]{
		{Value: false, Text: words.DirectionOf(first)},
		{Value: true, Text: words.DirectionOf(deck.Pair{Question: first.Answer, Answer: first.Question})},
	}
}

// repairs returns the settings that say how the list is read, as far as they apply to its kind of file.
func (s *listScreen) repairs() []view.Setting {
	if s.List.Path == "" {
		return nil // the list cannot be read again
	}
	var all []view.Setting
	o := &s.wanted
	if len(s.shape.Sheets) > 1 || o.Sheet != "" {
		all = append(all, s.sheet())
	}
	if s.shape.Width > 2 || o.Columns != [2]int{} {
		all = append(all, s.column(words.QuestionsFrom, 0), s.column(words.AnswersFrom, 1))
	}
	hasHeader := o.Header || s.shape.Header && !o.NoHeader
	setHeader := func(to bool) { o.Header, o.NoHeader = to, !to }
	all = append(all, setting(s, words.FirstRow, headers, hasHeader, setHeader))
	if s.shape.Text {
		all = append(all,
			setting(s, words.Encoding, words.Encodings, o.Encoding, func(to string) { o.Encoding = to }),
			setting(s, words.Separator, words.Separators, o.Separator, func(to string) {
				o.Separator = to
				o.Columns = [2]int{}
			}))
	}
	if s.hadMarkup {
		setMarkup := func(to yesNo) { o.HTML, o.NoHTML = to.yes, to.no }
		all = append(all, setting(s, words.Markup, markups, yesNo{o.HTML, o.NoHTML}, setMarkup))
	}
	return all
}

func (s *listScreen) dealSize() view.Setting {
	const usual, most = 10, 50
	pairs := max(len(s.shape.Deck.Pairs), 2)
	var sizes []words.Value[int]
	for n := 2; n <= min(pairs, most); n++ {
		sizes = append(sizes, words.Value[int]{Value: n, Text: words.Pairs(n)})
	}
	return setting(s, words.DealSize, sizes, min(cmp.Or(s.Pairs, usual), pairs), func(n int) { s.Pairs = n })
}

func (s *listScreen) sheet() view.Setting {
	sheets := []words.Value[string]{{Text: words.Automatic}}
	for _, name := range s.shape.Sheets {
		sheets = append(sheets, words.Value[string]{Value: name, Text: name})
	}
	return setting(s, words.Sheet, sheets, s.wanted.Sheet, func(name string) {
		s.wanted = deckfile.Options{Sheet: name} // what was settled for another sheet may not hold
	})
}

// column is the setting for one side. Taking the other side's column swaps the two.
func (s *listScreen) column(name string, side int) view.Setting {
	var columns []words.Value[int]
	for n := 1; n <= max(s.shape.Width, 2); n++ {
		columns = append(columns, words.Value[int]{Value: n, Text: words.Column(n)})
	}
	inUse := func() [2]int { return cmp.Or(s.wanted.Columns, s.shape.Columns, [2]int{1, 2}) }
	return setting(s, name, columns, inUse()[side], func(n int) {
		both := inUse()
		if both[1-side] == n {
			both[1-side] = both[side]
		}
		both[side] = n
		s.wanted.Columns = both
	})
}

// setting returns a choice among values. If a flag has set a value that is not among them, that
// value is offered too.
func setting[T comparable](s *listScreen, name string, values []words.Value[T], now T, set func(T)) view.Setting {
	at := slices.IndexFunc(values, func(v words.Value[T]) bool { return v.Value == now })
	if at < 0 {
		at = len(values)
		values = append(slices.Clip(values), words.Value[T]{Value: now, Text: fmt.Sprint(now)})
	}
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.Text
	}
	return view.Setting{Name: name, Values: texts, At: at, Choose: func(i int) {
		set(values[i].Value)
		s.changed()
	}}
}
