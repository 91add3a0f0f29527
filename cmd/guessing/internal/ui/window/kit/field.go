package kit

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

// A Field is a line of text to edit, and what is wrong with it.
type Field struct {
	// NoLetters, if set, keeps letters out of the field. It is the message that is shown when a
	// letter is typed.
	NoLetters string

	editor  widget.Editor
	problem string // what is wrong with the text, until the next edit
	shown   string // the text after the last edit
	typed   string // the raw input, kept so that "1e3" is not read as 13
}

// Tag returns the tag with which the field takes the keyboard.
func (f *Field) Tag() event.Tag { return &f.editor }

// Text returns what was typed. That includes the letters of "1e3", though the
// field does not show them, so that it is never taken for 13.
func (f *Field) Text() string {
	if f.typed != "" {
		return f.typed
	}
	return f.editor.Text()
}

// Problem returns what is wrong with f, or "".
func (f *Field) Problem() string { return f.problem }

// Set replaces the text and selects it, so that typing overwrites it.
func (f *Field) Set(text string) {
	f.editor.SetText(text)
	f.editor.SetCaret(f.editor.Len(), 0)
	f.problem = ""
	f.shown = f.editor.Text()
	f.typed = ""
}

// Reject marks f and hands it the keyboard, ready to be typed over.
func (u *UI) Reject(f *Field, problem string) {
	if f.typed != "" {
		f.Set("")
	}
	f.editor.SetCaret(f.editor.Len(), 0)
	f.problem, u.focus = problem, f.Tag()
}

// Insert types text at the caret of f, and hands it the keyboard.
func (u *UI) Insert(f *Field, text string) {
	f.editor.Insert(text)
	f.edited()
	u.focus = f.Tag()
	u.guard.steered = true
}

func (f *Field) edited() {
	f.placeAccents()
	text := f.editor.Text()
	if added, atEnd := strings.CutPrefix(text, f.shown); f.typed != "" && atEnd {
		f.typed += added
	} else {
		f.typed, f.problem = "", ""
	}
	if f.NoLetters != "" && strings.ContainsFunc(text, unicode.IsLetter) {
		f.dropLetters(text)
	}
	f.shown = f.editor.Text()
}

func (f *Field) dropLetters(text string) {
	digit := strings.IndexFunc(text, unicode.IsDigit)
	hasLetterAfterDigit := digit >= 0 && strings.LastIndexFunc(text, unicode.IsLetter) > digit
	if f.typed == "" && hasLetterAfterDigit {
		f.typed = text
	}
	kept := strings.Join(strings.FieldsFunc(text, unicode.IsLetter), "")
	caret, _ := f.editor.Selection()
	caret = max(0, caret-utf8.RuneCountInString(text)+utf8.RuneCountInString(kept))
	f.editor.SetText(kept)
	f.editor.SetCaret(caret, caret)
	f.problem = f.NoLetters
}

// Field draws f, which runs submit on Enter.
func (u *UI) Field(f *Field, hint string, submit func()) layout.Widget {
	f.editor.SingleLine = true
	f.editor.Submit = true
	f.editor.MaxLen = 1000
	return func(gtx gc) dims {
		for e, ok := f.editor.Update(gtx); ok; e, ok = f.editor.Update(gtx) {
			if f.editor.Text() != f.shown {
				u.changed, u.guard.steered = true, true
				f.edited()
			}
			if _, isEnter := e.(widget.SubmitEvent); isEnter {
				u.pressed(submit)
				// Drawing the field would take further keys. The pass is made again anyway.
				return dims{}
			}
		}
		t := Control
		padding := layout.Inset{Top: 10, Bottom: 10, Left: Gap, Right: Gap}
		if f.problem != "" {
			t = Faulty
		}
		if u.cramped {
			padding.Top, padding.Bottom = 6, 6
		}
		style := material.Editor(u.Theme(), &f.editor, hint)
		style.TextSize = Normal
		style.Color = u.Colors(Plain).Ink
		style.HintColor = u.Colors(Muted).Ink
		style.SelectionColor = u.Colors(Primary).Fill
		style.SelectionColor.A = 0x60
		gtx.Locale.Direction = direction(f.editor.Text())
		// The caret blinks for a while after each key, which would keep the window drawing. Telling
		// the editor that an hour has passed stops the blinking.
		gtx.Now = gtx.Now.Add(time.Hour)
		d := Wide(u.Box(t, padding, style.Layout))(gtx)
		if gtx.Focused(&f.editor) {
			u.focusRing(gtx, d.Size)
		}
		return d
	}
}

// Problem draws what is wrong with a field. It takes a line even if text is empty, so that nothing
// jumps.
func (u *UI) Problem(text string) layout.Widget { return u.Label(Small, Bad, text).Bold().Layout }

// Captioned draws f between its name and its problem.
func (u *UI) Captioned(f *Field, name string, submit func()) layout.Widget {
	return Stack(6, u.Label(Small, Muted, name).Layout, u.Field(f, "", submit), u.Problem(f.problem))
}
