package learn

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/guessing/guessing"
)

// Messages replace the wording of [Write]. A nil field is in English. The
// functions should read the Writing and not change it.
type Messages struct {
	// Ask words what came of the last try, and the question.
	Ask func(w *Writing) string
	// Again words the end of a round, and the offer of the next.
	Again func(w *Writing) string
}

// Write plays rounds of w on d, until the player says no to another or leaves,
// which is no error. It returns any other error from d or ctx. Afterwards,
// [Lesson.Err] says whether every answer is in the Record.
func Write(ctx context.Context, d guessing.Dialog, w *Writing) (err error) {
	if w == nil || w.lesson == nil {
		return errors.New("make a Writing with Lesson.Writing or Lesson.Test")
	}
	words := w.Messages
	if words.Ask == nil {
		words.Ask = askInEnglish
	}
	if words.Again == nil {
		words.Again = againInEnglish
	}
	for again := true; again && err == nil; {
		var typed string
		if err = ctx.Err(); err != nil {
			break
		}
		if _, asking := w.Question(); asking {
			if typed, err = d.Input(ctx, words.Ask(w)); err == nil {
				w.Answer(typed)
			}
		} else if again, err = d.Confirm(ctx, words.Again(w)); again && err == nil {
			w.Next()
		}
	}
	if errors.Is(err, guessing.ErrCanceled) {
		return nil
	}
	return err
}

func askInEnglish(w *Writing) string {
	question, _ := w.Question()
	return newsInEnglish(w.Last()) + "Write the answer to “" + question + "”, or " + ShowMe + " to see it:"
}

func againInEnglish(w *Writing) string {
	right, _, pairs := w.Score()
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
