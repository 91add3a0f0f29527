package deck

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// People number their lists, or bullet them, or write them in Markdown. None of
// that is part of a card. A mark counts only if the list has it throughout, so
// a card may still begin "3. Oktober" or "-ung".

var (
	bullet     = lazyPattern(`^[ \t]*(?:([-*+–—]) +(?:\[[ xX]\] +)?|([•◦▪‣·●○■]) *)(\S)`)
	listNumber = lazyPattern(`^[ \t]*\(?(\d{1,6})([.)、．] *| +)([\pL*_"“„«¿¡(\[])`)
	month      = lazyPattern(`(?i)^(januar[y]?|jänner|februar[y]?|märz|marts|mars|april|ma[ijy]|jun[ie]|jul[iy]|august|september|o[kc]tober|november|de[zcs]ember)\b`)
	strong     = lazyPattern("(`[^`]*`)|\\*\\*\\*?([^*\\s](?:[^*]*[^*\\s])?)\\*?\\*\\*")
	emphasis   = lazyPattern("(`[^`]*`)|\\B\\*([^*\\s](?:[^*]*[^*\\s])?)\\*\\B|\\b__?([^_\\s](?:[^_]*[^_\\s])?)__?\\b")
	tableRule  = lazyPattern(`^\s*\|?\s*:?---+:?\s*\|`)
)

// withoutListMarks returns t with its separator found, and without the marks of
// a typed list, unless it then has nothing to split: "1. - erste" is a pair.
func (t text) withoutListMarks(separatorName string, log *noteLog) (text, error) {
	bare, numbered := t.unmarked()
	found, err := bare.findSeparator(separatorName, log)
	if err != nil && bare.body != t.body {
		if marked, err := t.findSeparator(separatorName, log); err == nil {
			t.separator = marked
			return t, nil
		}
	}
	if numbered {
		log.add(t.firstLine, ListNumbers)
	}
	bare.separator = found
	return bare, err
}

func (t text) unmarked() (bare text, numbered bool) {
	if t.anki {
		return t, false
	}
	lines := t.firstLines()
	items := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return line[0] == '#' })
	var mark func() *regexp.Regexp
	if isNumbered(items) {
		mark, numbered = listNumber, true
	} else if isBulleted(items) {
		mark = bullet
	}
	isStrong := func(line string) bool { return strings.Contains(line, "**") && strong().MatchString(line) }
	t.markdown = mark != nil || nearlyAll(count(items, isStrong), len(items)) || slices.ContainsFunc(lines, tableRule().MatchString) ||
		len(lines) > 0 && markdownHeading().MatchString(lines[0]) && strings.HasPrefix(t.body, lines[0]+"\n\n")
	if !t.markdown {
		return t, false
	}

	var body strings.Builder
	body.Grow(len(t.body))
	for line := range strings.Lines(t.body) {
		if mark != nil {
			if at := mark().FindStringSubmatchIndex(line); at != nil {
				line = line[at[6]:] // from the third group, which is the card's first letter
			}
		}
		if strings.ContainsAny(line, "*_") && len(line) <= maxCard {
			line = emphasis().ReplaceAllString(strong().ReplaceAllString(line, "$1$2"), "$1$2$3")
		}
		body.WriteString(line)
	}
	t.body = body.String()
	return t, numbered
}

// isBulleted reports whether most lines have one and the same bullet. The rest
// may be headings, and "- 5,minus five" beside "+ 5,plus five" are cards.
func isBulleted(lines []string) bool {
	uses := map[string]int{}
	for _, line := range lines {
		if parts := bullet().FindStringSubmatch(line); parts != nil {
			uses[parts[1]+parts[2]]++
		}
	}
	for _, n := range uses {
		if nearlyAll(n, len(lines)) || len(uses) == 1 && n >= 2 && 2*n > len(lines) {
			return true
		}
	}
	return false
}

// isNumbered reports whether most lines begin with numbers that count them, and
// that the cards can do without.
func isNumbered(lines []string) bool {
	var (
		counting, undotted, dates, previous int
		openings                            []string
	)
	for _, line := range lines {
		at := listNumber().FindStringSubmatchIndex(line)
		if at == nil {
			continue
		}
		n, _ := strconv.Atoi(line[at[2]:at[3]]) // it has six digits at most
		if len(openings) == 0 || n == previous+1 || n == 1 {
			counting++
		}
		if line[at[4]] == ' ' {
			undotted++
		}
		if month().MatchString(line[at[6]:]) {
			dates++
		}
		previous, openings = n, append(openings, opening().FindString(line[at[6]:]))
	}
	numbers := len(openings)
	// "1. Stock", "2. Stock" would be the same card without their numbers.
	distinct := len(slices.Compact(slices.Sorted(slices.Values(openings))))
	const fewestUndotted = 5 // "1 apple", "2 pears" count too
	return 2*numbers > len(lines) && nearlyAll(counting, numbers) && 2*dates < numbers &&
		nearlyAll(distinct, numbers) && (undotted == 0 || numbers >= fewestUndotted)
}

// opening is the words at the start of a line, up to anything that may end a card.
var opening = lazyPattern(`^\P{L}*[\pL\pM'’]+( [\pL\pM'’]+)*`)
