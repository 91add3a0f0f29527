package deck

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A separator is a literal text, or a pattern of which text is an example.
type separator struct {
	text    string
	pattern *regexp.Regexp
}

// find returns where the first separator in line starts and ends. If there is
// none, both are the end of the line, where the cell ends instead.
func (s separator) find(line string) (start, end int, found bool) {
	if s.pattern != nil {
		if at := s.pattern.FindStringIndex(line); at != nil {
			return at[0], at[1], true
		}
	} else if at := strings.Index(line, s.text); at >= 0 {
		return at, at + len(s.text), true
	}
	return len(line), len(line), false
}

// candidates lists the separators to try. A tie goes to the earlier.
func candidates() []separator {
	return []separator{
		{text: "\t"}, {text: ";"}, {text: ","}, {text: "|"},
		{"\t\t", regexp.MustCompile(`\t+`)},
		{" - ", regexp.MustCompile(`\pZ(--?|–|—)\pZ`)}, // word processors change some dashes and not others
		{text: " = "}, {text: " -> "}, {text: " => "}, {text: " → "}, {text: ": "},
		{"=", regexp.MustCompile(`=>?`)}, {text: "—"}, {text: "，"}, {text: "："},
		{"  ", regexp.MustCompile(`  +`)},
	}
}

// named returns the separator that a file or a user means by word.
func named(word string) separator {
	names := map[string]string{
		"tab": "\t", `\t`: "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ",
	}
	return separator{text: cmp.Or(names[strings.ToLower(word)], word)}
}

// findSeparator returns the separator called word or, for no word, the one that
// splits the rows most evenly.
func (t table) findSeparator(word string, log *noteLog) (separator, error) {
	if word != "" {
		s := named(word)
		if !strings.Contains(t.text, s.text) {
			return s, fmt.Errorf("no line has the separator %q: name the right one with --separator", s.text)
		}
		return s, nil
	}

	var trials []trial
	for _, s := range candidates() {
		tried, convincing := t.try(s)
		if s.text == "\t" && tried.evenness == 1 {
			return s, nil // unlike the others, a tab is never part of a sentence
		}
		if convincing {
			trials = append(trials, tried)
		}
	}
	if len(trials) == 0 {
		return separator{}, errors.New("nothing splits the lines into question and answer: " +
			"put a tab, a comma or \" - \" between the two, or name what is there with --separator")
	}
	best := slices.MaxFunc(trials, trial.compare)
	if i := slices.IndexFunc(trials, best.doubts); i >= 0 {
		log.add(t.firstLine, fmt.Sprintf("split at %q, though %q would also do; --separator settles it", best.text, trials[i].text))
	}
	return best.separator, nil
}

// A trial is how well a separator splits the first rows.
type trial struct {
	separator
	evenness float64 // the share of rows that have the most common width, and a pair
	quoted   int
	cells    []string // trimmed, to tell whether two separators read alike
}

// try finds s convincing if it splits at least half of the rows.
func (t table) try(s separator) (result trial, convincing bool) {
	t.separator, result.separator = s, s
	rows := t.sample()
	if i := findHeader(rows); i > 0 && isPreamble(rows, i) {
		rows = rows[i:]
	}
	split, widths := 0, map[int]int{}
	for _, r := range rows {
		if len(r.cells) > 1 {
			split++
		}
		if r.filledCells() > 1 {
			widths[len(r.cells)]++
			result.evenness = max(result.evenness, float64(widths[len(r.cells)])/float64(len(rows)))
			result.quoted += r.quoted
			for _, cell := range r.cells {
				result.cells = append(result.cells, strings.TrimSpace(cell))
			}
		}
	}
	return result, result.evenness > 0 && 2*split >= len(rows)
}

// compare breaks a tie by quotes, which enclose whole cells only under the
// right separator.
func (a trial) compare(b trial) int {
	return cmp.Or(cmp.Compare(a.evenness, b.evenness), cmp.Compare(a.quoted, b.quoted))
}

// doubts reports whether rival could be the right separator instead of a.
func (a trial) doubts(rival trial) bool {
	plausible := rival.text == "\t" || a.text != "\t" && a.compare(rival) == 0
	return plausible && !slices.Equal(a.cells, rival.cells)
}
