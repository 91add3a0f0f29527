package zenity

import "image"

// A layout holds the rectangles of an Entry or List pop-up on Windows, where
// the library gives the prompt one short line and clips the rows of a list.
type layout struct {
	window        image.Rectangle // on the screen
	prompt, field image.Rectangle // within the window, as the buttons are
	ok, cancel    image.Rectangle
}

// grown returns l with room for a prompt and a field of these sizes. The window grows about its
// centre, and stays within screen. If it would be too tall, the list is made shorter, as a list can
// scroll.
func (l layout) grown(prompt, field image.Point, screen image.Rectangle) layout {
	wider := max(0, prompt.X-l.prompt.Dx(), field.X-l.field.Dx())
	morePrompt := max(0, prompt.Y-l.prompt.Dy())
	moreField := max(0, min(field.Y-l.field.Dy(), screen.Dy()-l.window.Dy()-morePrompt))
	growth := image.Pt(wider, morePrompt+moreField)

	l.prompt.Max = l.prompt.Max.Add(image.Pt(wider, morePrompt))
	l.field.Min.Y += morePrompt
	l.field.Max = l.field.Max.Add(growth)
	l.ok = l.ok.Add(growth)
	l.cancel = l.cancel.Add(growth)

	size := l.window.Size().Add(growth)
	corner := l.window.Min.Sub(growth.Div(2))
	corner.X = max(screen.Min.X, min(corner.X, screen.Max.X-size.X))
	corner.Y = max(screen.Min.Y, min(corner.Y, screen.Max.Y-size.Y))
	l.window = image.Rectangle{corner, corner.Add(size)}
	return l
}
