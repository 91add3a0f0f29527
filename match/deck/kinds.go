package deck

// A Kind says what a [Note] or an [Error] is about. Later releases may add more.
type Kind string

// Rows that were left out.
const (
	AboveHeader    Kind = "above header"
	Heading        Kind = "heading" // or a remark, or a comment
	Unsplit        Kind = "unsplit" // it has no separator, or no line for its answer
	BlankSide      Kind = "blank side"
	MediaOnly      Kind = "media only" // a side is a picture or a sound
	Repeat         Kind = "repeat"
	RepeatedHeader Kind = "repeated header"
)

// Guesses that could be wrong.
const (
	GuessedEncoding  Kind = "guessed encoding"  // Chosen
	Unreadable       Kind = "unreadable"        // letters were lost before or in decoding
	GuessedSeparator Kind = "guessed separator" // Chosen, which is no usual one
	RivalSeparator   Kind = "rival separator"   // Chosen, though Others would do
	ExtraSeparator   Kind = "extra separator"   // it was taken for part of the answer
	RunOnQuote       Kind = "run-on quote"
	Continued        Kind = "continued" // lines were joined to the card above
	ListNumbers      Kind = "list numbers"
	GuessedHeader    Kind = "guessed header"
	PossibleHeader   Kind = "possible header" // it was read as a pair
	InnerHeader      Kind = "inner header"    // likewise, as pairs stand above it
	UnreadColumns    Kind = "unread columns"  // all but those Chosen
	StrippedHTML     Kind = "stripped HTML"
	KeptHTML         Kind = "kept HTML"
	OtherSheets      Kind = "other sheets" // Chosen, though Others hold lists too
)

// The causes of an [Error].
const (
	Empty            Kind = "empty"
	TooFew           Kind = "too few" // Chosen says how many pairs
	OneColumn        Kind = "one column"
	NoSeparator      Kind = "no separator"
	MissingSeparator Kind = "missing separator" // Chosen
	MissingColumn    Kind = "missing column"    // Chosen; Others has the last that there is
	MissingSheet     Kind = "missing sheet"     // Chosen; there are only Others
	NotAWorkbook     Kind = "not a workbook"    // though the sheet Chosen was asked for
	TooBig           Kind = "too big"           // Chosen is the limit
	Binary           Kind = "binary"
	Foreign          Kind = "foreign"       // Chosen says what the file is instead
	Archive          Kind = "archive"       // a zip file, which package deckfile may read
	OtherArchive     Kind = "other archive" // a zip file that is no deck at all
	OldWorkbook      Kind = "old workbook"
	Locked           Kind = "locked"
	Damaged          Kind = "damaged" // Chosen says how
)

const saveAsText = "save or export it as CSV or plain text"

var wordings = map[Kind]struct{ text, flagAdvice string }{
	AboveHeader:    {"skipped, as it stands above the header", ""},
	Heading:        {"left out, as it looks like a heading or a remark", ""},
	Unsplit:        {"left out, as it does not split into a question and an answer", ""},
	BlankSide:      {"left out, as one side has no text", ""},
	MediaOnly:      {"left out, as one side is only a picture or a sound", ""},
	Repeat:         {"left out, as it repeats an earlier pair", ""},
	RepeatedHeader: {"left out, as it repeats the header", ""},

	GuessedEncoding:  {"not UTF-8, so read as {chosen}", "; if letters look wrong, name the right --encoding"},
	Unreadable:       {"some letters are unreadable (\ufffd)", "; check --encoding, or save the file again as UTF-8"},
	GuessedSeparator: {"each line was split at {chosen}", "; --separator names another place"},
	RivalSeparator:   {"split at {quoted}, though {others} would also do", "; --separator settles it"},
	ExtraSeparator:   {"more than one separator, so all after the first is the answer", ""},
	RunOnQuote:       {"a quote runs on over the lines below, which were read as one row", ""},
	Continued:        {"read as more of the card above", ""},
	ListNumbers:      {"the numbers that count the lines were left off the cards", ""},
	GuessedHeader:    {"skipped, as it looks like a header", "; --header=false keeps it"},
	PossibleHeader:   {"read as a pair, though it may be a title or a header", "; --header skips it"},
	InnerHeader:      {"read as a pair, though it looks like a header; if it is one, put a blank line above it", ""},
	UnreadColumns:    {"only columns {columns} were read", "; --columns picks others"},
	StrippedHTML:     {"HTML markup was taken out of the cards", "; --html=false keeps it"},
	KeptHTML:         {"HTML markup was kept, as the list seems to be about it", "; --html takes it out"},
	OtherSheets:      {"the sheet {quoted} was read, and not {others}", "; --sheet picks another"},

	Empty:     {"the deck is empty: give each question and its answer a line", ""},
	TooFew:    {"{chosen} found, and a deck needs two or more: give each question and its answer a line", ", or try --separator or --columns"},
	OneColumn: {"no pairs found, as only one column has text: put each answer beside its question", ", or try --separator"},
	NoSeparator: {
		`nothing splits the lines into question and answer: put a tab, a comma or " - " between the two`,
		", name what is there with --separator, or use --separator newline if they take turns on lines of their own",
	},
	MissingSeparator: {"no line has the separator {quoted}", ": name the right one with --separator"},
	MissingColumn:    {"you asked for column {chosen}, but the rows have only {count}", ": name others with --columns"},
	MissingSheet:     {"there is no sheet {quoted}, only {others}", ": name one of them with --sheet"},
	NotAWorkbook:     {"this is no workbook, so it has no sheet {quoted}", ": leave out --sheet"},
	TooBig:           {"the deck is over {chosen}: split it, or check that this is the right file", ""},
	Binary:           {"this is a binary file, not a text table: " + saveAsText, " (UTF-16 with no byte order mark needs --encoding utf-16le)"},
	Foreign:          {"this is {chosen}, not a word list: " + saveAsText, ""},
	Archive: {
		"this is a workbook, an Anki package or another zip file, not a text table: " +
			`in a spreadsheet, save it as CSV; in Anki, export "Notes in Plain Text"`, "",
	},
	OtherArchive: {"this is a zip file, and no workbook or Anki package: unpack it, and open the list that is in it", ""},
	OldWorkbook:  {"this is an old Excel workbook (.xls) or another Office document: open it, and save it as .xlsx or CSV", ""},
	Locked:       {"this workbook or archive is locked with a password: open it, and save a copy without one, as .xlsx or CSV", ""},
	Damaged:      {"this file is damaged or cut short ({chosen}): download, save or export it again", ""},
}
