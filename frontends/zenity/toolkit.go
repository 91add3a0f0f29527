package zenity

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"sync"
)

// A toolkit draws the pop-ups. Each reads its own escapes and markup into text.
type toolkit int

const (
	native toolkit = iota // Windows and macOS, which take text as it is
	gtk                   // the programs zenity and matedialog
	qt                    // the program qarma
)

// inUse follows the library, which prefers qarma and looks only once.
var inUse = sync.OnceValue(func() toolkit {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return native
	}
	if _, err := exec.LookPath("qarma"); err == nil {
		return qt
	}
	return gtk
})

// The methods make text show literally in one place of a pop-up.

func (t toolkit) argument(text string) string {
	if t != native && strings.HasPrefix(text, "-") {
		return " " + text // or it may be taken for an option
	}
	return text
}

func (t toolkit) button(text string) string {
	switch t {
	case gtk:
		text = strings.ReplaceAll(text, "_", "__")
	case qt:
		text = strings.ReplaceAll(text, "&", "&&")
	case native:
	}
	return t.argument(text)
}

// formButton is button for an entry or a list, where "_" marks a shortcut only
// since zenity 4. Asking for the version takes a run, so few labels pay for it.
func (t toolkit) formButton(text string) string {
	if t == gtk && strings.Contains(text, "_") && !isZenity4() {
		return t.argument(text)
	}
	return t.button(text)
}

var isZenity4 = sync.OnceValue(func() bool {
	version, err := exec.CommandContext(context.Background(), "zenity", "--version").Output()
	return err == nil && string(version) >= "4"
})

// entryPrompt allows for the library, which doubles "_" here as GTK needs.
func (t toolkit) entryPrompt(text string) string {
	switch t {
	case gtk:
		text = strings.ReplaceAll(text, `\`, `\\`)
	case qt:
		// Qt guesses whether text is HTML, so leave it no doubt.
		asHTML := strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "_", "&#95;", "\n", "<br>")
		text = `<p style="white-space:pre">` + asHTML.Replace(text) + "</p>"
	case native:
	}
	return t.argument(text)
}

func (t toolkit) listPrompt(text string) string {
	if t == gtk {
		text = strings.NewReplacer(`\`, `\\`, "&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
	}
	return t.argument(text)
}
