package learn

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/guessing/guessing"
)

// Messages replace the wording of [Write]. For a field that is nil, the function from [English] is
// used. The functions should read the Writing and not change it.
type Messages struct {
	// Ask returns the prompt that tells the verdict on the last try, and asks the question.
	Ask func(w *Writing) string
	// Again returns the prompt that tells the result of a round, and offers the next round.
	Again func(w *Writing) string
}

// English returns the default wording. Your own Messages can call its functions, and add to their
// text.
func English() Messages { return Messages{Ask: askInEnglish, Again: againInEnglish} }

func (m Messages) orEnglish() Messages {
	if m.Ask == nil {
		m.Ask = askInEnglish
	}
	if m.Again == nil {
		m.Again = againInEnglish
	}
	return m
}

// Write plays rounds of w on d, until the player says no to another round or leaves. Leaving is not
// an error. Write returns any other error from d or ctx. Afterwards, [Lesson.Err] says whether
// every answer is in the Record.
//
// A Writing that was saved at a prompt and restored begins with that prompt.
func Write(ctx context.Context, d guessing.Dialog, w *Writing) (err error) {
	if w == nil || w.lesson == nil {
		return errNoLesson
	}
	for err == nil {
		err = prompt(ctx, d, w)
	}
	if errors.Is(err, guessing.ErrCanceled) {
		return nil
	}
	return err
}

// prompt asks for one answer, or offers another round.
func prompt(ctx context.Context, d guessing.Dialog, w *Writing) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if _, asking := w.Question(); !asking {
		err := offerAnother(ctx, d, w)
		if err == nil {
			w.Next()
		}
		return err
	}
	typed, err := d.Input(ctx, w.Messages.orEnglish().Ask(w))
	if err != nil {
		return err
	}
	w.finished = nil
	try := w.Answer(typed)
	if w.finished == nil {
		return nil
	}
	// OnAnswer has already begun the next round. Put the finished round back while its result is
	// shown.
	next, nextTry := w.round, w.last
	w.round, w.last = *w.finished, try
	err = offerAnother(ctx, d, w)
	w.round, w.last = next, nextTry
	return err
}

// offerAnother tells the result of w's round. Saying no to another round counts as leaving.
func offerAnother(ctx context.Context, d guessing.Dialog, w *Writing) error {
	again, err := d.Confirm(ctx, w.Messages.orEnglish().Again(w))
	if err == nil && !again {
		return guessing.ErrCanceled
	}
	return err
}

func askInEnglish(w *Writing) string {
	question, _ := w.Question()
	return newsInEnglish(w.Last()) + "Write the answer to “" + question + "”, or " + ShowMe + " to see it:"
}

func againInEnglish(w *Writing) string {
	right, _, pairs := w.Score()
	right -= len(w.SecondTries())
	var text strings.Builder
	fmt.Fprintf(&text, "%sYou wrote %d of %d rightly.\n", newsInEnglish(w.Last()), right, pairs)
	for _, pair := range w.Missed() {
		fmt.Fprintf(&text, "  %s — %s\n", pair.Question, pair.Answer)
	}
	if w.OffersPractice() {
		return text.String() + "Practise those now?"
	}
	return text.String() + "Play again?"
}

func newsInEnglish(t Try) string {
	switch t.Verdict {
	case Accepted:
		return "Correct!  It is “" + t.Pair.Answer + "”.\n"
	case Nearly:
		return "Nearly!  Try once more.\n"
	case AlsoRight:
		return "“" + t.Typed + "” is right too, but there is another answer.\n"
	case Refused:
		return "Wrong!  It is “" + t.Bracketed() + "”.\n"
	default:
		return ""
	}
}

// Bracketed returns Marked as plain text, with brackets around the letters that differ.
func (t Try) Bracketed() string {
	var text strings.Builder
	for _, span := range t.Marked {
		if span.Differs {
			span.Text = "[" + span.Text + "]"
		}
		text.WriteString(span.Text)
	}
	return text.String()
}
