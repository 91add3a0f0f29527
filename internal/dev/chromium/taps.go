package chromium

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/internal/dev/xtest"
)

// A Point is a place on the screen, in CSS pixels.
type Point struct{ X, Y float64 }

// clockOfTaps is a script that makes a page's clock show the time of a tap, while the page handles that tap.
const clockOfTaps = `{
	const now = performance.now.bind(performance);
	const timeOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
	performance.now = () => window.event instanceof UIEvent ? timeOf.call(window.event) : now();
}`

// TapAt returns a tap with the given timestamp. A test can then space its taps without waiting.
func TapAt(at Point, when time.Time) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		touch := input.DispatchTouchEventParams{
			Type:        input.DispatchTouchEventTypeTouchStart,
			TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}},
			Timestamp:   input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6),
		}
		if _, err := cdp.Call(ctx, t, input.DispatchTouchEvent, touch); err != nil {
			return err
		}
		touch.Type = input.DispatchTouchEventTypeTouchEnd
		touch.TouchPoints = []*input.TouchPoint{}
		_, err := cdp.Call(ctx, t, input.DispatchTouchEvent, touch)
		return err
	})
}

// AfterThought returns a time for a tap that cannot be the double of an earlier one.
func AfterThought() time.Time { return time.Now().Add(2 * time.Second) }

// Middle returns the middle of the element that an expression gives. It first
// scrolls to the element, if a finger could not reach it.
func (tab Tab) Middle(element string) Point {
	tab.t.Helper()
	const middle = `(element => {
		const middle = () => (r => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))(element.getBoundingClientRect());
		const reached = element.contains(document.elementFromPoint(middle().X, middle().Y));
		if (!reached) element.scrollIntoView({block: 'center'});
		return middle();
	})(%s)`
	at, err := chromedp.Run(tab.ctx, chromedp.Evaluate[Point](fmt.Sprintf(middle, element)))
	tab.must(err)
	return at
}

// Button returns the middle of the last button that is, or has a part that is, this text.
func (tab Tab) Button(text string) Point {
	tab.t.Helper()
	const last = `[...document.querySelectorAll('button:enabled')].findLast(
		button => [button, ...button.querySelectorAll('*')].some(part => part.textContent == %q))`
	button := fmt.Sprintf(last, text)
	xtest.Eventually(tab.t, "the button "+text, func() bool { return Measure[bool](tab, "!!"+button) })
	return tab.Middle(button)
}

// Taps taps each button that is, or has a part that is, this text.
func (tab Tab) Taps(buttons ...string) {
	tab.t.Helper()
	for _, text := range buttons {
		tab.Rest()
		tab.Loads(TapAt(tab.Button(text), AfterThought()))
	}
}

// SlowClick returns a click with the mouse, whose button is held down for that long.
func SlowClick(at Point, held time.Duration) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		click := input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMousePressed,
			X:    at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1,
		}
		if _, err := cdp.Call(ctx, t, input.DispatchMouseEvent, click); err != nil {
			return err
		}
		time.Sleep(held)
		click.Type = input.DispatchMouseEventTypeMouseReleased
		_, err := cdp.Call(ctx, t, input.DispatchMouseEvent, click)
		return err
	})
}

// DoubleTaps is Taps by a child who taps again at the same place, half a second later.
func (tab Tab) DoubleTaps(buttons ...string) {
	tab.t.Helper()
	const gap = 500 * time.Millisecond
	for _, text := range buttons {
		tab.Rest()
		at := tab.Button(text)
		first := time.Now()
		tab.Loads(TapAt(at, AfterThought()))
		if !tab.scripts {
			tab.Age(gap)
		}
		tab.Do(TapAt(at, first.Add(gap)))
		if !tab.scripts { // only a script can keep the focus, so the child taps the field again
			Measure[bool](tab, "document.querySelector('[autofocus]')?.focus(), true")
		}
	}
}

// Age freezes a page with no script at the given time after its appearance, until the next
// [Tab.Rest].
func (tab Tab) Age(age time.Duration) {
	tab.t.Helper()
	const restartAndPause = `(main => {
		main.style.display = 'none';
		main.offsetHeight;
		main.style.display = '';
		document.getAnimations().forEach(a => { a.pause(); a.currentTime = %d });
		return true;
	})(document.querySelector('main'))`
	Measure[bool](tab, fmt.Sprintf(restartAndPause, age.Milliseconds()))
}
