package app

import (
	"errors"
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// isHarmless reports whether a note tells of nothing that may be wrong or was lost.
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
func (s *listScreen) remarks() (remarks []Message, more *Action) {
	list := s.List
	if s.isGone {
		remarks = append(remarks, Message{Failure, words.FileIsGone(list.Name)})
	}
	if list.Err != nil {
		texts := words.Remarks(nil, list.Err)
		remarks = append(remarks, Message{Failure, texts[0]})
		remarks = append(remarks, asMessages(Note, texts[1:])...)
		if refusal, ok := errors.AsType[*deck.Error](list.Err); ok && refusal.Kind == deck.NoSeparator {
			remarks = append(remarks, Message{Note, words.TryNewLine})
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
	remarks = append(remarks, asMessages(Warning, words.Remarks(pressing, nil))...)
	if harmless == nil {
		return remarks, nil
	}
	more = &Action{Label: words.ShowNotes(len(harmless)), Do: func() { s.showsAllRemarks = !s.showsAllRemarks }}
	if s.showsAllRemarks {
		more.Label = words.HideNotes
		remarks = append(remarks, asMessages(Note, words.Remarks(harmless, nil))...)
	}
	return remarks, more
}

func asMessages(mood Mood, texts []string) []Message {
	var messages []Message
	for _, text := range texts {
		messages = append(messages, Message{mood, text})
	}
	return messages
}
