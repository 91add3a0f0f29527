package dialog

import (
	"context"
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// writing asks for one answer. A prompt has no buttons, so "I was right" is a character to type.
func (s *session) writing(ctx context.Context, w *view.Writing, title string) error {
	if w.Answer == nil && w.Ruling == nil {
		s.told = words.Lines(s.told, writingNews(w))
		w.Actions[0].Do()
		return nil
	}
	d := s.dialog
	if s.SetEditing != nil {
		s.SetEditing(true)
		defer s.SetEditing(false)
	}
	if s.Terminal != nil && !w.NeedsLeaveWord {
		d = leavable{d}
	}
	typed, err := d.Input(ctx, s.prompt(s.writingPrompt(w, title)))
	if err != nil {
		return err
	}
	if w.Ruling != nil && strings.TrimSpace(typed) == words.RulingKey {
		w.Ruling.Do()
		return nil
	}
	if w.Answer == nil {
		w.Actions[0].Do()
		return nil
	}
	w.Answer.Text = typed
	w.Actions[0].Do()
	if after := s.app.View(); after.Box != nil { // the result has come, and hides the last verdict
		s.told = writingNews(after.Body.(*view.Writing))
	}
	return nil
}

func (s *session) writingPrompt(w *view.Writing, title string) string {
	lines := []string{writingNews(w)}
	if w.Standing != nil {
		lines = []string{w.Standing.Text(), writingNews(w), words.HowToGiveUp}
	}
	if w.Standing != nil && s.Terminal != nil {
		howToLeave := words.HowToLeave
		if w.NeedsLeaveWord {
			howToLeave = words.HowToLeaveByKey
		}
		lines = slices.Concat([]string{title}, lines, []string{howToLeave})
	}
	if w.Ruling != nil {
		lines = append(lines, words.HowToRule(w.Ruling.Label))
	}
	if w.Answer == nil {
		return words.Lines(append(lines, words.GoOnToResult)...)
	}
	if w.Standing == nil {
		lines = append(lines, view.InOneLine(w.Figures))
	}
	if w.Hint.Text != "" {
		lines = append(lines, w.Hint.Text+" "+words.HowToGiveUp)
	}
	return words.Lines(append(lines, words.AskToWrite(w.Question))...)
}

// writingNews gives the verdict a sign, as a prompt has no colour or icon.
func writingNews(w *view.Writing) string {
	news := words.WithoutIsolation(w.News.Text)
	switch w.News.Mood {
	case view.Right:
		return words.Ticked(news)
	case view.Wrong:
		return words.CrossedOut(news) + "\n  " + words.LookAt(w.Marked)
	default:
		return news
	}
}
