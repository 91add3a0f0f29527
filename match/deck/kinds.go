package deck

// A Kind says what a [Note] or an [Error] is about. Later releases may add more.
type Kind string

// Rows that were left out.
const (
	AboveHeader    Kind = "above header"
	Heading        Kind = "heading" // the row is a heading, a remark or a comment
	Unsplit        Kind = "unsplit" // the row has no separator, or no line for its answer
	BlankSide      Kind = "blank side"
	MediaOnly      Kind = "media only" // a side is a picture or a sound
	Repeat         Kind = "repeat"
	RepeatedHeader Kind = "repeated header"
	Pronunciation  Kind = "pronunciation"   // a line of pronunciation stands between a question and its answer
	HiddenRow      Kind = "hidden row"      // the row is hidden or filtered
	ErrorCell      Kind = "error cell"      // a side shows #N/A or the like
	UnsavedFormula Kind = "unsaved formula" // a side is a formula whose result is not in the file
	Suspended      Kind = "suspended"       // the row is a card that Anki has suspended
)

// Guesses that could be wrong.
const (
	GuessedEncoding  Kind = "guessed encoding"  // Chosen is the encoding
	Unreadable       Kind = "unreadable"        // letters were lost before or in decoding
	GuessedSeparator Kind = "guessed separator" // Chosen, which is no usual one: a mark, "script change" or "question mark"
	RivalSeparator   Kind = "rival separator"   // Chosen, though Others would do
	ExtraSeparator   Kind = "extra separator"   // a further separator was taken for part of the answer
	RunOnQuote       Kind = "run-on quote"
	Continued        Kind = "continued" // lines were joined to the card above
	ListNumbers      Kind = "list numbers"
	GuessedHeader    Kind = "guessed header"
	PossibleHeader   Kind = "possible header" // a row that may be a header was read as a pair
	InnerHeader      Kind = "inner header"    // a row like a header was read as a pair, as pairs stand above it
	UnreadColumns    Kind = "unread columns"  // columns other than those Chosen have text too
	StrippedHTML     Kind = "stripped HTML"
	KeptHTML         Kind = "kept HTML"
	OtherSheets      Kind = "other sheets"       // Chosen, though Others hold lists too
	HeadingQuestions Kind = "heading questions"  // each heading was read as a question
	HiddenText       Kind = "hidden text"        // what a card hides, or the brackets of its maths, was left off
	NoTemplate       Kind = "no template"        // fields were chosen, as Anki's template shows no text or cannot be read
	UnreadFields     Kind = "unread fields"      // an Anki card shows more fields than the two Chosen, whose names are in Others
	AllSuspended     Kind = "all suspended"      // every card of an Anki package is suspended, and all were read
	HiddenColumn     Kind = "hidden column"      // the column Chosen would have been a side
	HiddenColumnRead Kind = "hidden column read" // the column Chosen is a side, as only one other has text
	NoStyles         Kind = "no styles"          // a workbook lacks the part that says how its numbers show
)

// The causes of an [Error].
const (
	Empty            Kind = "empty"
	TooFew           Kind = "too few" // Chosen is the number of pairs; Others are any units that were asked for
	OneColumn        Kind = "one column"
	NoSeparator      Kind = "no separator"
	MissingSeparator Kind = "missing separator" // Chosen is the separator that was asked for
	MissingColumn    Kind = "missing column"    // Chosen is the column that was asked for; Others has the last that there is
	MissingSheet     Kind = "missing sheet"     // Chosen is the sheet that was asked for; Others are those that there are
	MissingUnit      Kind = "missing unit"      // Chosen is the unit that was asked for; Others are those that there are
	NotAWorkbook     Kind = "not a workbook"    // the file has no sheets, though the sheet Chosen was asked for
	TooBig           Kind = "too big"           // Chosen names the limit, such as "cells"
	Binary           Kind = "binary"
	Foreign          Kind = "foreign"       // Chosen names the format, such as "pdf"
	Archive          Kind = "archive"       // a zip file, which package deckfile may read
	OtherArchive     Kind = "other archive" // a zip file that is no deck at all
	OldWorkbook      Kind = "old workbook"
	Locked           Kind = "locked"
	Damaged          Kind = "damaged" // Chosen is the error that was met
)
