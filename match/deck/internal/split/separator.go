package split

import (
	"cmp"
	"regexp"
	"strings"
)

// A separator is a literal text or, if search is set, a pattern of which text is an example.
type separator struct {
	text   string
	search func(line string) (at []int) // as a regexp's FindStringIndex
	once   bool                         // whether all that follows the first separator is one cell
}

// find returns where the first separator in line starts and ends. If there is
// none, both are the end of the line, where the cell ends instead.
func (s *separator) find(line string) (start, end int, found bool) {
	if s.search != nil {
		if at := s.search(line); at != nil {
			return at[0], at[1], true
		}
	} else if at := strings.Index(line, s.text); at >= 0 {
		return at, at + len(s.text), true
	}
	return len(line), len(line), false
}

// isTyped reports whether s is a separator that a person types, and not one that a spreadsheet
// writes.
func (s *separator) isTyped() bool { return s.text != "\t" && s.text != ";" && s.text != "," }

// like returns a separator that is found by pattern. Notes call it by text, which is an example of
// the pattern.
func like(text, pattern string) separator {
	return separator{text: text, search: regexp.MustCompile(pattern).FindStringIndex}
}

// usualSeparators lists the separators to try first. A tie goes to the earlier one.
func usualSeparators() []separator {
	return []separator{
		{text: "\t"}, {text: ";"}, {text: ","}, {text: "|"},
		like("\t\t", `\t+`),
		like(" - ", `\pZ(--?|–|—)\pZ`), // word processors change some dashes and not others
		like(" = ", ` = |＝`), {text: " -> "}, {text: " => "}, {text: " → "}, {text: ": "},
		like("=", `=>?|＝`), {text: "—"}, {text: "，"}, {text: "："},
		like("  ", `  +`),
	}
}

// named returns the separator that a file or a user means by word.
func named(word string) separator {
	if word == "=" || word == "＝" {
		return like(word, `[=＝]`)
	}
	names := map[string]string{
		"tab": "\t", `\t`: "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " ",
	}
	return separator{text: cmp.Or(names[strings.ToLower(word)], word)}
}
