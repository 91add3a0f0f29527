package home

import (
	"errors"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// isHarmless reports whether a note can stay hidden, because it tells of no loss and no doubt.
func isHarmless(list *setup.List, n deck.Note) bool {
	switch n.Kind {
	case deck.AboveHeader, deck.Heading, deck.Repeat, deck.RepeatedHeader, deck.Pronunciation, deck.ListNumbers,
		deck.GuessedHeader, deck.OtherSheets, deck.StrippedHTML, deck.HiddenText, deck.AllSuspended:
		return true
	case deck.UnreadColumns:
		return list.Header // the titles have said what the columns are
	default:
		return false
	}
}

// isDoubt reports whether a note tells of a guess that another way of reading would settle.
func isDoubt(list *setup.List, n deck.Note) bool {
	return !isHarmless(list, n) && slices.Contains([]deck.Kind{
		deck.GuessedEncoding, deck.Unreadable, deck.GuessedSeparator, deck.RivalSeparator, deck.PossibleHeader,
		deck.UnreadColumns, deck.UnreadFields, deck.NoTemplate, deck.HiddenColumn, deck.KeptHTML,
	}, n.Kind)
}

// remarks returns what there is to say about the reading, and the action that shows or hides the harmless part.
func (s *listScreen) remarks() (remarks []view.Message, more *view.Action) {
	list := s.List
	if s.isGone {
		remarks = append(remarks, view.Message{Mood: view.Failure, Text: words.FileIsGone(list.Name)})
	}
	if list.Changed != "" {
		remarks = append(remarks, view.Message{Mood: view.Warning, Text: list.Changed})
	}
	if list.Err != nil {
		texts := words.Remarks(nil, list.Err)
		remarks = append(remarks, view.Message{Mood: view.Failure, Text: texts[0]})
		remarks = append(remarks, asMessages(view.Note, texts[1:])...)
		if refusal, ok := errors.AsType[*deck.Error](list.Err); ok && refusal.Kind == deck.NoSeparator {
			remarks = append(remarks, view.Message{Mood: view.Note, Text: words.TryNewLine})
		}
	}
	var pressing, harmless []deck.Note
	for _, n := range list.Notes {
		if isHarmless(list, n) {
			harmless = append(harmless, n)
		} else {
			pressing = append(pressing, n)
		}
	}
	remarks = append(remarks, asMessages(view.Warning, words.Remarks(pressing, nil))...)
	if harmless == nil {
		return remarks, nil
	}
	more = &view.Action{Label: words.ShowNotes(len(harmless)), Do: func() { s.showsAllRemarks = !s.showsAllRemarks }}
	if s.showsAllRemarks {
		more.Label = words.HideNotes
		remarks = append(remarks, asMessages(view.Note, words.Remarks(harmless, nil))...)
	}
	return remarks, more
}

func asMessages(mood view.Mood, texts []string) []view.Message {
	var messages []view.Message
	for _, text := range texts {
		messages = append(messages, view.Message{Mood: mood, Text: text})
	}
	return messages
}
