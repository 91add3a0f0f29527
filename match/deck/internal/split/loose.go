package split

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/note"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// Beyond the usual separators, people use any run of marks, with any spacing,
// or nothing but a change of script.

const (
	searchedBytes = 1000 // how much of each line is searched for marks
	mostMarks     = 8    // how many marks get a trial
)

// looseSeparators returns the separators that are worth a trial on these lines.
func looseSeparators(lines []string) []separator {
	uses := map[string]int{}
	for _, line := range lines {
		runs := strings.FieldsFunc(line[:min(len(line), searchedBytes)], func(r rune) bool { return !isMark(r) })
		for i, run := range runs {
			runs[i] = dashes.Replace(run)
		}
		slices.Sort(runs)
		for _, run := range slices.Compact(runs) {
			uses[run]++
		}
	}
	var found []separator
	for _, mark := range slices.Sorted(maps.Keys(uses)) {
		if rule.Most(uses[mark], len(lines)) {
			search := func(line string) []int { return findMark(line, mark) }
			found = append(found, separator{text: mark, once: true, search: search})
		}
	}
	slices.SortStableFunc(found, func(a, b separator) int { return len(b.text) - len(a.text) })
	return append(found[:min(len(found), mostMarks)],
		separator{text: note.ScriptChange, once: true, search: findScriptChange},
		separator{text: note.QuestionMark, once: true, search: findEndOfQuestion})
}

var dashes = strings.NewReplacer("–", "-", "—", "-")

// isMark reports whether r could be part of a loose separator. Brackets, quotes, commas and the
// marks that end a sentence cannot.
func isMark(r rune) bool {
	if !unicode.IsPunct(r) && !unicode.IsSymbol(r) {
		return false
	}
	isBracketOrQuote := unicode.In(r, unicode.Ps, unicode.Pe, unicode.Pi, unicode.Pf)
	return !isBracketOrQuote && !strings.ContainsRune(".?!¿¡…。？！'\"`,\ufffd", r)
}

// findMark returns where mark separates the two sides of line, or nil. The mark must have text on
// both sides, and must not be in `code`. Of several places, findMark takes the first with the most
// space around it. A one-character mark that stands in two places with no space around it is not a
// separator.
func findMark(line, mark string) (best []int) {
	bestSpaces, bare, inCode := -1, 0, false
	for start := 0; start < len(line); {
		r, width := utf8.DecodeRuneInString(line[start:])
		if r == '`' {
			inCode = !inCode && strings.Contains(line[start+1:], "`")
		}
		if inCode || !isMark(r) {
			start += width
			continue
		}
		end := len(line) - len(strings.TrimLeftFunc(line[start:], isMark))
		before, _ := utf8.DecodeLastRuneInString(line[:start])
		after, _ := utf8.DecodeRuneInString(line[end:])
		inNumber := unicode.IsDigit(before) && unicode.IsDigit(after) && end-start == 1 // as in 7:00 or 1/2
		if standsFor(line[start:end], mark) && !inNumber && chars.Filled(line[:start]) && chars.Filled(line[end:]) {
			spaces := rule.Count([]rune{before, after}, unicode.IsSpace)
			if spaces == 0 {
				bare++
			}
			if spaces > bestSpaces {
				best = []int{start, end}
				bestSpaces = spaces
			}
		}
		start = end
	}
	if bestSpaces == 0 && bare > 1 && len(mark) == 1 {
		return nil
	}
	return best
}

// hasMark reports whether findMark finds mark in line. Most lines are ruled out by a quicker test.
func hasMark(line, mark string) bool {
	return strings.ContainsAny(line, mark+"–—") && findMark(line, mark) != nil
}

// standsFor reports whether run is mark, perhaps typed with a key held too long, as in ":::" for
// "::".
func standsFor(run, mark string) bool {
	rest, ok := strings.CutPrefix(dashes.Replace(run), mark)
	return ok && strings.Trim(rest, mark) == ""
}

// findScriptChange returns the space before the first word whose script differs from that of the
// line's first word. It returns nil if a mark or a comma stands before that space.
func findScriptChange(line string) []int {
	first, at := chars.NoScript, 0
	for word := range strings.FieldsSeq(line) {
		start := at + strings.Index(line[at:], word)
		script := chars.MainScript(word)
		if first != chars.NoScript && script != chars.NoScript && script != first {
			if last, _ := utf8.DecodeLastRuneInString(line[:at]); isMark(last) || last == ',' {
				return nil
			}
			return []int{at, start}
		}
		if first == chars.NoScript {
			first = script
		}
		at = start + len(word)
	}
	return nil
}

func findEndOfQuestion(line string) []int {
	if i := strings.Index(line, "? "); i >= 0 {
		return []int{i + 1, i + 2}
	}
	return nil
}
