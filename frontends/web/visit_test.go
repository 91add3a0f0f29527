package web

import "testing"

// Two taps, or a tap and a done context, may both find a prompt open.
func TestAPromptIsWithdrawnOnce(t *testing.T) {
	v, p := &visit{settled: make(chan struct{})}, new(prompt)
	v.settle(asking, p)
	if first, second := v.withdraw(p), v.withdraw(p); !first || second {
		t.Errorf("got %v and then %v", first, second)
	}
}
