package note

// The kinds of note that the stages give. Package deck has the same values, and the English for
// each.
const (
	AboveHeader      = "above header"
	Heading          = "heading"
	Unsplit          = "unsplit"
	BlankSide        = "blank side"
	MediaOnly        = "media only"
	Repeat           = "repeat"
	RepeatedHeader   = "repeated header"
	GuessedEncoding  = "guessed encoding"
	Unreadable       = "unreadable"
	GuessedSeparator = "guessed separator"
	RivalSeparator   = "rival separator"
	ExtraSeparator   = "extra separator"
	RunOnQuote       = "run-on quote"
	Continued        = "continued"
	ListNumbers      = "list numbers"
	GuessedHeader    = "guessed header"
	PossibleHeader   = "possible header"
	InnerHeader      = "inner header"
	UnreadColumns    = "unread columns"
	StrippedHTML     = "stripped HTML"
	KeptHTML         = "kept HTML"
	Empty            = "empty"
	OneColumn        = "one column"
	NoSeparator      = "no separator"
	MissingSeparator = "missing separator"
	MissingColumn    = "missing column"
	TooBig           = "too big"
	Binary           = "binary"
	Foreign          = "foreign"
	Archive          = "archive"
	OldWorkbook      = "old workbook"
	Locked           = "locked"
	Pronunciation    = "pronunciation"
	HeadingQuestions = "heading questions"
	HiddenText       = "hidden text"
)

// What Chosen holds for TooBig: the limit that was passed.
const (
	TextLimit       = "text"
	RowLimit        = "rows"
	PairLimit       = "pairs"
	CardLimit       = "card"
	ExpansionLimit  = "expansion"
	SheetRowLimit   = "sheet rows"
	ColumnLimit     = "columns"
	CellLimit       = "cells"
	SheetLimit      = "sheets"
	WorkbookLimit   = "workbook"
	CollectionLimit = "collection"
	PipeLimit       = "pipe"
	DirectoryLimit  = "directory"
)

// What Chosen holds for Foreign: the format of the file.
const (
	PDF      = "pdf"
	RTF      = "rtf"
	JSON     = "json"
	XML      = "xml"
	XLSB     = "xlsb"
	IWork    = "iwork"
	Document = "document"
)

// What Chosen holds for GuessedSeparator, if not a mark.
const (
	ScriptChange = "script change"
	QuestionMark = "question mark"
)
