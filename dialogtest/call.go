package dialogtest

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/guessing/guessing"
)

// A method is the name of a method of a Chooser.
type method string

const (
	input   method = "Input"
	confirm method = "Confirm"
	choose  method = "Choose"
)

var methods = []method{input, confirm, choose}

// question is the last line of every prompt. An adapter may replace its question mark.
const question = "Your answer"

// A call puts one question to a Dialog.
type call struct {
	method  method
	lines   []string // above the question
	options []string
}

// usual returns a call whose texts are not what is being tested.
func usual(m method) call {
	if m == choose {
		return call{m, []string{markup}, colours}
	}
	return call{m, []string{markup}, nil}
}

func (c call) prompt() string {
	return strings.Join(append(slices.Clone(c.lines), question+"?"), "\n")
}

func (c call) String() string {
	if c.method == choose {
		options := brief(strings.Join(c.options, ", "))
		return fmt.Sprintf("Choose(%s, %d options %s)", brief(c.prompt()), len(c.options), options)
	}
	return fmt.Sprintf("%s(%s)", c.method, brief(c.prompt()))
}

// A result is what a call returned. Only the value of its own method is set.
type result struct {
	text  string
	yes   bool
	index int
	err   error
}

// describe returns r as text, for a message about the call c.
func (c call) describe(r result) string {
	switch {
	case r.err != nil:
		return "the error " + brief(r.err.Error())
	case c.method == input:
		return brief(r.text)
	case c.method == confirm:
		return fmt.Sprint(r.yes)
	}
	return fmt.Sprint("index ", r.index)
}

// watchdog is how long a call may take before it fails.
const watchdog = 30 * time.Second

// try makes the call. It returns an error if the call hangs, panics or changes the caller's
// options.
func (c call) try(ctx context.Context, d guessing.Dialog) (result, error) {
	// The slice has a spare element, which shows whether the Dialog appends to the caller's slice.
	lent := append(slices.Clone(c.options), "")
	results := make(chan result, 1)
	panics := make(chan error, 1)
	go func() {
		defer func() {
			if r := recover(); r != nil {
				panics <- fmt.Errorf("it panicked with %s", brief(fmt.Sprint(r)))
			}
		}()
		results <- c.send(ctx, d, lent[:len(c.options)])
	}()
	select {
	case r := <-results:
		if !slices.Equal(lent, append(slices.Clone(c.options), "")) {
			return r, fmt.Errorf("it changed the caller's slice to %s", brief(strings.Join(lent, ", ")))
		}
		return r, nil
	case err := <-panics:
		return result{}, err
	case <-time.After(watchdog):
		return result{}, fmt.Errorf("it has not returned after %v", watchdog)
	}
}

func (c call) send(ctx context.Context, d guessing.Dialog, options []string) (r result) {
	switch c.method {
	case input:
		r.text, r.err = d.Input(ctx, c.prompt())
	case confirm:
		r.yes, r.err = d.Confirm(ctx, c.prompt())
	case choose:
		// A Chooser is called directly, as guessing.Choose would hide some of its faults.
		chooser, ok := d.(guessing.Chooser)
		if !ok {
			chooser = guessing.Menu{Dialog: d}
		}
		r.index, r.err = chooser.Choose(ctx, c.prompt(), options)
	}
	return r
}
