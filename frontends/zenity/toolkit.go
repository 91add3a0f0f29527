package zenity

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"sync"
)

// A toolkit draws the pop-ups. Each toolkit takes different characters in a text for escapes or
// markup.
type toolkit int

const (
	native toolkit = iota // Windows and macOS, which take text as it is
	gtk                   // the programs zenity and matedialog
	qt                    // the program qarma
)

// inUse returns the toolkit that the library uses. Like the library, it prefers qarma and looks
// only once.
var inUse = sync.OnceValue(func() toolkit {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return native
	}
	if _, err := exec.LookPath("qarma"); err == nil {
		return qt
	}
	return gtk
})

// Each of the methods below escapes text for one place in a pop-up, so that it is shown literally.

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

// formButton escapes the label of a button in an entry or a list. There "_" marks a shortcut only
// since zenity 4. Finding the version takes a run of zenity, so it is done only for a label with
// "_".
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

// entryPrompt escapes the prompt of an entry. The library itself doubles "_" there, as GTK needs.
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
