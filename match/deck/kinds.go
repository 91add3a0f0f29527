package deck

// A Kind says what a [Note] or an [Error] is about. Later releases may add more.
type Kind string

// These Kinds say why a row was left out. A "side" is the question or the answer.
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

// These Kinds tell of a guess that could be wrong. Chosen and Others are the fields of the [Note].
const (
	GuessedEncoding  Kind = "guessed encoding"  // Chosen is the encoding
	Unreadable       Kind = "unreadable"        // letters were lost in decoding, or before
	GuessedSeparator Kind = "guessed separator" // Chosen is an unusual mark, "script change" or "question mark"
	RivalSeparator   Kind = "rival separator"   // Chosen was used, though Others would split the rows too
	ExtraSeparator   Kind = "extra separator"   // a further separator was taken for part of the answer
	RunOnQuote       Kind = "run-on quote"
	Continued        Kind = "continued" // lines were joined to the card above
	ListNumbers      Kind = "list numbers"
	GuessedHeader    Kind = "guessed header"
	PossibleHeader   Kind = "possible header" // a row that may be a header was read as a pair
	InnerHeader      Kind = "inner header"    // a row like a header was read as a pair, as it is below pairs
	UnreadColumns    Kind = "unread columns"  // columns other than those Chosen have text too
	StrippedHTML     Kind = "stripped HTML"
	KeptHTML         Kind = "kept HTML"
	OtherSheets      Kind = "other sheets"       // Chosen was read, though Others hold lists too
	HeadingQuestions Kind = "heading questions"  // each heading was read as a question
	HiddenText       Kind = "hidden text"        // hidden text, or the brackets around maths, was left off a card
	NoTemplate       Kind = "no template"        // Anki's template was of no use, so two fields were read
	UnreadFields     Kind = "unread fields"      // an Anki card has more fields than Chosen; Others names the two
	AllSuspended     Kind = "all suspended"      // every card of an Anki package is suspended, and all were read
	HiddenColumn     Kind = "hidden column"      // the column Chosen would have been a side
	HiddenColumnRead Kind = "hidden column read" // the column Chosen was read, as only one other has text
	NoStyles         Kind = "no styles"          // a workbook lacks the formats of its numbers
)

// These Kinds are the causes of an [Error].
const (
	Empty            Kind = "empty"
	TooFew           Kind = "too few" // Chosen is the number of pairs; Others are the units asked for
	OneColumn        Kind = "one column"
	NoSeparator      Kind = "no separator"
	MissingSeparator Kind = "missing separator" // Chosen is the separator that was asked for
	MissingColumn    Kind = "missing column"    // Chosen was asked for; Others has the number of the last column
	MissingSheet     Kind = "missing sheet"     // Chosen was asked for; Others are the file's sheets
	MissingUnit      Kind = "missing unit"      // Chosen was asked for; Others are the list's units
	NotAWorkbook     Kind = "not a workbook"    // the sheet Chosen was asked for, but the file has no sheets
	TooBig           Kind = "too big"           // Chosen names the limit, such as "cells"
	Binary           Kind = "binary"
	Foreign          Kind = "foreign"       // Chosen names the format, such as "pdf"
	Archive          Kind = "archive"       // a zip file, which package deckfile may read
	OtherArchive     Kind = "other archive" // a zip file that is no deck at all
	OldWorkbook      Kind = "old workbook"
	Locked           Kind = "locked"
	Damaged          Kind = "damaged" // Chosen is the error that was met
)
