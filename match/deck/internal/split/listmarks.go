package split

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

// People number their lists, give them bullets, or write them in Markdown. These marks are no part
// of a card. A mark is removed only if the whole list has it, so a single card may still begin with
// "3. Oktober" or "-ung".

var (
	bullet     = rule.LazyPattern(`^[ \t]*(?:([-*+–—]) +(?:\[[ xX]\] +)?|([•◦▪‣·●○■]) *)(\S)`)
	listNumber = rule.LazyPattern(`^[ \t]*\(?(\d{1,6})([.)、．] *| +)([\pL*_"“„«¿¡(\[])`)
	month      = rule.LazyPattern(`(?i)^(januar[y]?|jänner|februar[y]?|märz|marts|mars|april|ma[ijy]` +
		`|jun[ie]|jul[iy]|august|september|o[kc]tober|november|de[zcs]ember)\b`)
	strong   = rule.LazyPattern("(`[^`]*`)|\\*\\*\\*?([^*\\s](?:[^*]*[^*\\s])?)\\*?\\*\\*")
	emphasis = rule.LazyPattern("(`[^`]*`)|\\B\\*([^*\\s](?:[^*]*[^*\\s])?)\\*\\B" +
		"|\\b__?([^_\\s](?:[^_]*[^_\\s])?)__?\\b")
)

// unmarked returns t without the marks of a typed list.
func (t text) unmarked() text {
	if t.anki {
		return t
	}
	lines := t.firstLines()
	items := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line[0] == '#' })
	var mark func() *regexp.Regexp
	if isNumbered(items) {
		mark, t.numbered = listNumber, true
	} else if isBulleted(items) {
		mark = bullet
	}
	isStrong := func(line string) bool { return strings.Contains(line, "**") && strong().MatchString(line) }
	isBold := rule.NearlyAll(rule.Count(items, isStrong), len(items))
	t.markdown = mark != nil || isBold || slices.ContainsFunc(lines, isTableRule) ||
		len(lines) > 0 && markdownHeading().MatchString(lines[0]) && strings.HasPrefix(t.body, lines[0]+"\n\n")
	if !t.markdown {
		return t
	}

	var body strings.Builder
	body.Grow(len(t.body))
	for line := range strings.Lines(t.body) {
		if mark != nil {
			if at := mark().FindStringSubmatchIndex(line); at != nil {
				line = line[at[6]:] // from the third group, which is the card's first letter
			}
		}
		if strings.ContainsAny(line, "*_") && len(line) <= grid.MaxCard {
			line = emphasis().ReplaceAllString(strong().ReplaceAllString(line, "$1$2"), "$1$2$3")
		}
		body.WriteString(line)
	}
	t.body = body.String()
	return t
}

// isBulleted reports whether most lines begin with the same bullet. The other lines may be
// headings. The bullet has to be the same, because "- 5,minus five" beside "+ 5,plus five" are
// cards.
func isBulleted(lines []string) bool {
	uses := map[string]int{}
	for _, line := range lines {
		if parts := bullet().FindStringSubmatch(line); parts != nil {
			uses[parts[1]+parts[2]]++
		}
	}
	for _, n := range uses {
		if rule.NearlyAll(n, len(lines)) || len(uses) == 1 && n >= 2 && rule.Most(n, len(lines)) {
			return true
		}
	}
	return false
}

// isNumbered reports whether most lines begin with a number that only counts the lines, and is not
// part of the card.
func isNumbered(lines []string) bool {
	var (
		counting, undotted, measures, dates, previous int
		openings                                      []string
	)
	for _, line := range lines {
		at := listNumber().FindStringSubmatchIndex(line)
		if at == nil {
			continue
		}
		n, _ := strconv.Atoi(line[at[2]:at[3]]) // the pattern allows six digits at most
		if len(openings) == 0 || n == previous+1 || n == 1 {
			counting++
		}
		if line[at[4]] == ' ' {
			undotted++
			if rest := line[at[6]:]; n == previous || chars.HasDigit(rest) {
				measures++ // as in "1 km = 1000 m"
			}
		}
		if month().MatchString(line[at[6]:]) {
			dates++
		}
		previous = n
		openings = append(openings, opening().FindString(line[at[6]:]))
	}
	numbers := len(openings)
	// "1. Stock", "2. Stock" would be the same card without their numbers.
	distinct := len(slices.Compact(slices.Sorted(slices.Values(openings))))
	const fewestUndotted = 5 // "1 apple", "2 pears" count too
	areCounters := rule.NearlyAll(counting, numbers) && rule.Most(numbers-dates-measures, numbers)
	return rule.Most(numbers, len(lines)) && areCounters &&
		rule.NearlyAll(distinct, numbers) && (undotted == 0 || numbers >= fewestUndotted)
}

// opening is the words at the start of a line, up to anything that may end a card.
var opening = rule.LazyPattern(`^\P{L}*[\pL\pM'’]+( [\pL\pM'’]+)*`)
