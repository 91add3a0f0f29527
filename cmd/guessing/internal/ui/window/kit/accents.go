package kit

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// On Linux, Gio loses the accent of a dead key. It passes the key's release to the keyboard's
// compose table too, which cancels any sequence of two keys. A sequence of a single key still
// works. So the window gets its own table, in which a dead key at once types its accent on a dotted
// circle. A Field then moves the accent onto the letter that follows.

const dottedCircle = "◌"

// deadKeys has the name of each dead key, its combining accent, and the accent as it stands alone.
var deadKeys = []struct{ name, accent, alone string }{
	{"grave", "\u0300", "`"}, {"acute", "\u0301", "'"}, {"circumflex", "\u0302", "^"}, {"tilde", "\u0303", "~"},
	{"macron", "\u0304", "¯"}, {"breve", "\u0306", "˘"}, {"abovedot", "\u0307", "˙"}, {"diaeresis", "\u0308", `"`},
	{"abovering", "\u030a", "°"}, {"doubleacute", "\u030b", "˝"}, {"caron", "\u030c", "ˇ"},
	{"cedilla", "\u0327", "¸"}, {"ogonek", "\u0328", "˛"}, {"belowcomma", "\u0326", ","},
	{"hook", "\u0309", ""}, {"horn", "\u031b", ""}, {"belowdot", "\u0323", ""},
	{"psili", "\u0313", "᾿"}, {"dasia", "\u0314", "῾"}, {"iota", "\u0345", "ͺ"},
}

// ligatureKeys are the Arabic and Khmer keys that type two letters, as the system's own table has them.
const ligatureKeys = `<UFEFB> : "لا"
<UFEF7> : "لأ"
<UFEF9> : "لإ"
<UFEF5> : "لآ"
<U17ff> : "ាំ"
<U17fe> : "ោះ"
<U17fd> : "េះ"
<U17fc> : "ុំ"
<U17fb> : "ុះ"
`

// KeepAccents makes dead keys work in a window that is opened before done is called. Call done
// as soon as the window is open, so that other programs do not inherit the table. If the table
// cannot be written, the window still works, and letter buttons still type the accents.
func KeepAccents() (done func()) {
	const variable = "XCOMPOSEFILE"
	if runtime.GOOS != "linux" {
		return func() {}
	}
	table, err := os.CreateTemp("", "guessing-compose-")
	if err != nil {
		return func() {}
	}
	for _, key := range deadKeys {
		_, _ = fmt.Fprintf(table, "<dead_%s> : \"%s\"\n", key.name, dottedCircle+key.accent)
	}
	_, _ = table.WriteString(ligatureKeys)
	_ = table.Close()

	former, wasSet := os.LookupEnv(variable)
	_ = os.Setenv(variable, table.Name())
	return sync.OnceFunc(func() {
		_ = os.Remove(table.Name())
		_ = os.Unsetenv(variable)
		if wasSet {
			_ = os.Setenv(variable, former)
		}
	})
}

// accentAndNext matches the accent of a dead key, and the character that was typed after it.
var accentAndNext = regexp.MustCompile(dottedCircle + `(\pM)([^` + dottedCircle + `])`)

// placeAccents moves the accents of dead keys before the caret onto their letters.
func (f *Field) placeAccents() {
	caret, _ := f.editor.Selection()
	typed := string([]rune(f.editor.Text())[:caret])
	if placed := withAccentsPlaced(typed); placed != typed {
		f.editor.SetCaret(0, caret)
		f.editor.Insert(placed)
	}
}

func withAccentsPlaced(text string) string {
	for {
		found := accentAndNext.FindStringSubmatch(text)
		if found == nil {
			return text
		}
		text = strings.Replace(text, found[0], accented(found[2], found[1]), 1)
	}
}

// accented returns next with the accent. If there is no such letter, the accent stands before
// next, and a space gives the accent alone.
func accented(next, accent string) string {
	if letter := norm.NFC.String(next + accent); utf8.RuneCountInString(letter) == 1 {
		return letter
	}
	for _, key := range deadKeys {
		if key.accent == accent {
			return key.alone + strings.TrimSpace(next)
		}
	}
	return next + accent
}
