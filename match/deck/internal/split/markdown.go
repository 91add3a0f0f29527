package split

import (
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
	"github.com/guessing/guessing/match/deck/internal/grid"
	"github.com/guessing/guessing/match/deck/internal/rule"
)

var tableRule = rule.LazyPattern(`^\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)+\|?\s*$`)

// hasMarkdownTables reports whether most of the text, apart from its headings, is in Markdown
// tables.
func (t text) hasMarkdownTables() bool {
	if !t.markdown {
		return false
	}
	inTables, others := 0, 0
	for r := range t.head().markdownRows {
		if r.Type != "" {
			inTables++
		} else if r.Cells[0][0] != '#' {
			others++
		}
	}
	return inTables > others
}

// markdownRows gives each table a type of its own. Lines outside the tables are remarks.
func (t text) markdownRows(yield func(*grid.Row) bool) {
	table := ""
	for s := (scanner{rest: t.body, line: t.firstLine}); s.rest != ""; {
		r := grid.Row{Line: s.line, Padded: true}
		line := s.skipLine()
		r.Titles = strings.Contains(line, "|") && isTableRule(s.rest[:lineLength(s.rest)])
		if r.Titles {
			table = strconv.Itoa(r.Line)
			s.skipLine()
		}
		// A blank line does not end a table here, as people leave gaps among its rows.
		r.Type = table
		r.Cells = tableCells(line)
		if table == "" || !strings.Contains(line, "|") {
			r.Type = ""
			r.Cells = []string{line}
			r.Remark = true
		}
		if !r.Blank() && !yield(&r) {
			return
		}
	}
}

func isTableRule(line string) bool {
	return strings.Contains(line, "--") && tableRule().MatchString(line)
}

// tableCells returns the cells of a line as a reader counts them, without the bars at its ends.
func tableCells(line string) []string {
	const escaped = "\x00" // stands in for an escaped bar; no card keeps this character
	line = strings.ReplaceAll(strings.TrimSpace(line), `\|`, escaped)
	limit := min(strings.Count(line, "|")+1, grid.MaxCells)
	cells := strings.SplitN(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|", limit)
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, escaped, "|")
	}
	return cells
}

// headingLevel returns 2 for "## owl", and 0 for a line that is no heading.
func headingLevel(line string) int {
	if !strings.HasPrefix(line, "#") || !markdownHeading().MatchString(line) {
		return 0
	}
	return len(line) - len(strings.TrimLeft(line, "#"))
}

// questionLevel returns the level of the deepest headings, if those headings are questions. They
// are questions if nearly all of them have exactly one line below them. Otherwise it returns 0.
func (t text) questionLevel() (level int) {
	lines := t.firstLines()
	for _, line := range lines {
		level = max(level, headingLevel(line))
	}
	headings, answered := 0, 0
	for i, line := range lines {
		if level > 0 && headingLevel(line) == level {
			headings++
			hasAnswer := i+1 < len(lines) && headingLevel(lines[i+1]) == 0
			if hasAnswer && (i+2 == len(lines) || headingLevel(lines[i+2]) > 0) {
				answered++
			}
		}
	}
	if !rule.NearlyAll(answered, headings) || !rule.NearlyAll(2*answered+1, len(lines)) { // one line may be a title
		return 0
	}
	return level
}

// headedRows makes a row of each question's heading and the lines below it.
func (t text) headedRows(yield func(*grid.Row) bool) {
	level := t.questionLevel()
	for s := (scanner{rest: t.body, line: t.firstLine}); s.rest != ""; {
		r := grid.Row{Line: s.line}
		line := s.skipLine()
		r.Cells = []string{line}
		r.Remark = headingLevel(line) != level
		if !r.Remark {
			var answer []string
			for s.rest != "" && headingLevel(s.rest[:lineLength(s.rest)]) == 0 {
				if below := s.skipLine(); !grid.IsGap(below) {
					answer = append(answer, below)
				}
			}
			r.Cells = []string{line[level:], strings.Join(answer, "\n")}
		}
		if chars.Filled(line) && !yield(&r) {
			return
		}
	}
}

var (
	frontMatter    = rule.LazyPattern(`\A\s*---[ \t]*\n((?:(?:[\w-]+:|[ \t#]|- ).*\n|\n)+?)(?:---|\.\.\.)[ \t]*\n`)
	frontMatterKey = rule.LazyPattern(`(?mi)^(title|tags?|date|author|alias(es)?|lang|layout|description|created):`)
)

// withoutFrontMatter returns content without its front matter. Front matter is a block of "key:
// value" lines between two rules, at the start of a Markdown note. The block must have a usual key
// such as "title", because "cat: Katze" between rules is a card.
func withoutFrontMatter(content string) string {
	const longest = 16 << 10
	if !strings.HasPrefix(strings.TrimSpace(content), "---") {
		return content
	}
	block := frontMatter().FindStringSubmatch(content[:min(len(content), longest)])
	if block == nil || !frontMatterKey().MatchString(block[1]) || !chars.Filled(content[len(block[0]):]) {
		return content
	}
	return content[len(block[0]):]
}
