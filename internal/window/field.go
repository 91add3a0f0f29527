package window

import (
	"strings"
	"sync"
	"time"
	"unicode"

	"gioui.org/layout"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

// A field is a line of text to edit, and what is wrong with it.
type field struct {
	editor  widget.Editor
	problem string // until the next edit
}

// digits holds those of every script, as guessing.Rules.Parse reads them all.
var digits = sync.OnceValue(func() string {
	var all strings.Builder
	for r := range rune(0x20000) { // there are none beyond
		if unicode.IsDigit(r) {
			all.WriteRune(r)
		}
	}
	return all.String()
})

// takeNumbers makes f drop all but digits, typed or pasted.
func (f *field) takeNumbers(negative bool) {
	if f.editor.Filter = digits(); negative {
		f.editor.Filter += "-−"
	}
}

// set replaces the text and selects it, so that typing overwrites it.
func (f *field) set(text string) {
	f.editor.SetText(text)
	f.editor.SetCaret(f.editor.Len(), 0)
	f.problem = ""
}

// reject marks f and hands it the keyboard, ready to be typed over.
func (u *ui) reject(f *field, problem string) {
	f.editor.SetCaret(f.editor.Len(), 0)
	f.problem, u.focus = problem, &f.editor
}

// field draws f, which runs submit on Enter.
func (u *ui) field(f *field, hint string, submit func()) layout.Widget {
	f.editor.SingleLine, f.editor.Submit = true, true
	return func(gtx gc) dims {
		for e, ok := f.editor.Update(gtx); ok; e, ok = f.editor.Update(gtx) {
			switch e.(type) {
			case widget.ChangeEvent:
				u.act(true, func() { f.problem = "" })
			case widget.SubmitEvent:
				u.act(true, submit)
			}
		}
		t := control
		if f.problem != "" {
			t = tone{ink, bad.fill, bad.ink}
		}
		style := material.Editor(u.theme(), &f.editor, hint)
		style.TextSize, style.HintColor = normal, muted
		gtx.Locale.Direction = direction(f.editor.Text())
		// The caret blinks for a while after each key. Seen from an hour later it
		// has stopped, and so an idle window draws nothing.
		gtx.Now = gtx.Now.Add(time.Hour)
		d := wide(box(t, layout.Inset{Top: 10, Bottom: 10, Left: gap, Right: gap}, style.Layout))(gtx)
		if gtx.Focused(&f.editor) {
			focusRing(gtx, d.Size)
		}
		return d
	}
}

// problem takes a line even when there is none, so that nothing jumps.
func (u *ui) problem(text string) layout.Widget {
	return u.label(small, bad.ink, text).bold().layout
}

// captioned draws f between its name and its problem.
func (u *ui) captioned(f *field, name string, submit func()) layout.Widget {
	return column(6,
		rigid(u.label(small, muted, name).layout),
		rigid(u.field(f, "", submit)),
		rigid(u.problem(f.problem)),
	)
}
