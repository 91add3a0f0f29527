package zenity

import (
	"image"
	"runtime"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The library's Entry and List have a fixed size on Windows, and no option
// changes it. A hook on the calling thread resizes them as they open.

type content struct {
	prompt string
	rows   []string
}

var (
	contents sync.Map // by thread ID: what that thread's pop-up must hold
	hookProc = sync.OnceValue(func() uintptr { return windows.NewCallback(afterMessage) })
)

// enlarge makes room for prompt and rows in the pop-up that this goroutine
// shows before it calls done.
func enlarge(prompt string, rows []string) (done func()) {
	runtime.LockOSThread()
	thread := windows.GetCurrentThreadId()
	contents.Store(thread, content{prompt, rows})
	hook := call(setWindowsHookEx, whCallWndProcRet, hookProc(), 0, uintptr(thread))
	return func() {
		call(unhookWindowsHookEx, hook)
		contents.Delete(thread)
		runtime.UnlockOSThread()
	}
}

// afterMessage resizes the pop-up when it is shown, and when its DPI changes. The library has just
// laid the pop-up out at both moments.
func afterMessage(code int, wParam uintptr, m *handledMessage) uintptr {
	if code >= 0 && (m.message == wmShowWindow && m.wParam != 0 || m.message == wmDPIChanged) {
		stored, _ := contents.Load(windows.GetCurrentThreadId())
		if c, ok := stored.(content); ok {
			c.resize(m.window)
		}
	}
	return call(callNextHookEx, 0, uintptr(code), wParam, uintptr(unsafe.Pointer(m)))
}

func (c content) resize(w window) {
	children := w.children()
	if len(children) != 4 {
		return // not the pop-up, but a control or a menu of it
	}
	prompt := children[0]
	field := children[1]
	ok := children[2]
	cancel := children[3]

	line := prompt.measure(" ").Y // a unit for margins that scales with the font
	promptSize := prompt.measure(c.prompt).Add(image.Pt(line/4, 0))
	var fieldSize image.Point
	if len(c.rows) > 0 {
		fieldSize = field.measure(strings.Join(c.rows, "\n")).Add(image.Pt(2*line, line))
	}
	l := layout{w.bounds(0), prompt.bounds(w), field.bounds(w), ok.bounds(w), cancel.bounds(w)}.
		grown(promptSize, fieldSize, w.screen())

	prompt.clearStyle(ssEllipsisMask) // that style would keep the prompt to one line
	w.move(l.window)
	prompt.move(l.prompt)
	field.move(l.field)
	ok.move(l.ok)
	cancel.move(l.cancel)
}
