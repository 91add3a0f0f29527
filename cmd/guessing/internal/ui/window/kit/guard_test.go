package kit

import (
	"testing"
	"time"
)

func TestASlowMachineMakesNoPressOfARepeat(t *testing.T) {
	const ms = time.Millisecond
	u := &UI{now: time.Now()}
	for i, c := range []struct {
		drawing, gap time.Duration // between the release and the next press
		isNew        bool
	}{
		{drawing: 300 * ms}, {gap: 200 * ms}, {gap: 5 * ms}, {gap: 500 * ms, isNew: true}, {gap: 200 * ms, isNew: true},
	} {
		u.guard.release(u.now)
		u.Drawn(u.now.Add(c.drawing))
		u.now = u.now.Add(c.drawing + c.gap)
		if got := u.guard.press(u.now); got != c.isNew {
			t.Errorf("press %d: got %v", i, got)
		}
	}
}
