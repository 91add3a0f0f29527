package deck

import "github.com/guessing/guessing/match/deck/internal/note"

// A Kind says what a [Note] or an [Error] is about. Later releases may add more.
type Kind string

// Rows that were left out.
const (
	AboveHeader    Kind = note.AboveHeader
	Heading        Kind = note.Heading // or a remark, or a comment
	Unsplit        Kind = note.Unsplit // it has no separator, or no line for its answer
	BlankSide      Kind = note.BlankSide
	MediaOnly      Kind = note.MediaOnly // a side is a picture or a sound
	Repeat         Kind = note.Repeat
	RepeatedHeader Kind = note.RepeatedHeader
	Pronunciation  Kind = note.Pronunciation  // a line of it, between a question and its answer
	HiddenRow      Kind = note.HiddenRow      // or filtered
	ErrorCell      Kind = note.ErrorCell      // a side shows #N/A or the like
	UnsavedFormula Kind = note.UnsavedFormula // a side is a formula whose result is not in the file
	Suspended      Kind = note.Suspended      // a card of Anki's
)

// Guesses that could be wrong.
const (
	GuessedEncoding  Kind = note.GuessedEncoding  // Chosen
	Unreadable       Kind = note.Unreadable       // letters were lost before or in decoding
	GuessedSeparator Kind = note.GuessedSeparator // Chosen, which is no usual one: a mark, "script change" or "question mark"
	RivalSeparator   Kind = note.RivalSeparator   // Chosen, though Others would do
	ExtraSeparator   Kind = note.ExtraSeparator   // it was taken for part of the answer
	RunOnQuote       Kind = note.RunOnQuote
	Continued        Kind = note.Continued // lines were joined to the card above
	ListNumbers      Kind = note.ListNumbers
	GuessedHeader    Kind = note.GuessedHeader
	PossibleHeader   Kind = note.PossibleHeader // it was read as a pair
	InnerHeader      Kind = note.InnerHeader    // likewise, as pairs stand above it
	UnreadColumns    Kind = note.UnreadColumns  // all but those Chosen
	StrippedHTML     Kind = note.StrippedHTML
	KeptHTML         Kind = note.KeptHTML
	OtherSheets      Kind = note.OtherSheets      // Chosen, though Others hold lists too
	HeadingQuestions Kind = note.HeadingQuestions // each heading was read as a question
	HiddenText       Kind = note.HiddenText       // what a card hides, or the brackets of its maths, was left off
	NoTemplate       Kind = note.NoTemplate       // fields were chosen, as Anki's template shows no text or cannot be read
)

// The causes of an [Error].
const (
	Empty            Kind = note.Empty
	TooFew           Kind = note.TooFew // Chosen is the number of pairs
	OneColumn        Kind = note.OneColumn
	NoSeparator      Kind = note.NoSeparator
	MissingSeparator Kind = note.MissingSeparator // Chosen
	MissingColumn    Kind = note.MissingColumn    // Chosen; Others has the last that there is
	MissingSheet     Kind = note.MissingSheet     // Chosen; there are only Others
	MissingUnit      Kind = note.MissingUnit      // likewise
	NotAWorkbook     Kind = note.NotAWorkbook     // though the sheet Chosen was asked for
	TooBig           Kind = note.TooBig           // Chosen names the limit, such as "cells"
	Binary           Kind = note.Binary
	Foreign          Kind = note.Foreign      // Chosen names the format, such as "pdf"
	Archive          Kind = note.Archive      // a zip file, which package deckfile may read
	OtherArchive     Kind = note.OtherArchive // a zip file that is no deck at all
	OldWorkbook      Kind = note.OldWorkbook
	Locked           Kind = note.Locked
	Damaged          Kind = note.Damaged // Chosen is the error that was met
)
