package zenity

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The few Win32 calls that enlarge needs.

const (
	whCallWndProcRet = 12
	wmShowWindow     = 0x0018
	wmGetFont        = 0x0031
	wmDPIChanged     = 0x02E0
	gwNext           = 2
	gwChild          = 5
	gwlStyle         = ^uintptr(15) // -16
	ssEllipsisMask   = 0xC000
	dtCalcRect       = 0x0400
	dtNoPrefix       = 0x0800
	nearestMonitor   = 2
)

var (
	user32              = windows.NewLazySystemDLL("user32.dll")
	callNextHookEx      = user32.NewProc("CallNextHookEx")
	drawText            = user32.NewProc("DrawTextW")
	getDC               = user32.NewProc("GetDC")
	getMonitorInfo      = user32.NewProc("GetMonitorInfoW")
	getWindow           = user32.NewProc("GetWindow")
	getWindowLong       = user32.NewProc("GetWindowLongW")
	getWindowRect       = user32.NewProc("GetWindowRect")
	mapWindowPoints     = user32.NewProc("MapWindowPoints")
	monitorFromWindow   = user32.NewProc("MonitorFromWindow")
	moveWindow          = user32.NewProc("MoveWindow")
	releaseDC           = user32.NewProc("ReleaseDC")
	sendMessage         = user32.NewProc("SendMessageW")
	setWindowLong       = user32.NewProc("SetWindowLongW")
	setWindowsHookEx    = user32.NewProc("SetWindowsHookExW")
	unhookWindowsHookEx = user32.NewProc("UnhookWindowsHookEx")
	selectObject        = windows.NewLazySystemDLL("gdi32.dll").NewProc("SelectObject")
)

// call drops the error: at worst, the pop-up keeps the size that it had.
//
//go:uintptrescapes
func call(proc *windows.LazyProc, args ...uintptr) uintptr {
	result, _, _ := proc.Call(args...)
	return result
}

// handledMessage is CWPRETSTRUCT.
type handledMessage struct {
	_, _, wParam uintptr
	message      uint32
	window       window
}

// A window is an HWND.
type window uintptr

func (w window) children() []window {
	var children []window
	for child := call(getWindow, uintptr(w), gwChild); child != 0; child = call(getWindow, child, gwNext) {
		children = append(children, window(child))
	}
	return children
}

// bounds returns where w is within parent, or on the screen if parent is 0.
func (w window) bounds(parent window) image.Rectangle {
	var r windows.Rect
	call(getWindowRect, uintptr(w), uintptr(unsafe.Pointer(&r)))
	call(mapWindowPoints, 0, uintptr(parent), uintptr(unsafe.Pointer(&r)), 2)
	return rectangle(r)
}

// screen returns the part of w's monitor that is free for windows.
func (w window) screen() image.Rectangle {
	var info struct {
		size    uint32
		_, work windows.Rect
		_       uint32
	}
	info.size = uint32(unsafe.Sizeof(info))
	call(getMonitorInfo, call(monitorFromWindow, uintptr(w), nearestMonitor), uintptr(unsafe.Pointer(&info)))
	return rectangle(info.work)
}

// measure returns the size of text, which has no NUL, in w's font.
func (w window) measure(text string) image.Point {
	dc := call(getDC, uintptr(w))
	defer call(releaseDC, uintptr(w), dc)
	previous := call(selectObject, dc, call(sendMessage, uintptr(w), wmGetFont, 0, 0))
	defer call(selectObject, dc, previous)

	var r windows.Rect
	chars := windows.StringToUTF16(text)
	first, length := unsafe.Pointer(&chars[0]), uintptr(len(chars)-1)
	call(drawText, dc, uintptr(first), length, uintptr(unsafe.Pointer(&r)), dtCalcRect|dtNoPrefix)
	return rectangle(r).Size()
}

func (w window) clearStyle(mask uintptr) {
	call(setWindowLong, uintptr(w), gwlStyle, call(getWindowLong, uintptr(w), gwlStyle)&^mask)
}

func (w window) move(r image.Rectangle) {
	call(moveWindow, uintptr(w), uintptr(r.Min.X), uintptr(r.Min.Y), uintptr(r.Dx()), uintptr(r.Dy()), 1)
}

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}
