package deck

import "github.com/guessing/guessing/match/deck/internal/note"

const saveAsText = "save or export it as CSV or plain text"

type wording struct{ text, flagAdvice string }

var wordings = map[Kind]wording{
	AboveHeader:    {"skipped, as it stands above the header", ""},
	Heading:        {"left out, as it looks like a heading or a remark", ""},
	Unsplit:        {"left out, as it does not split into a question and an answer", ""},
	BlankSide:      {"left out, as one side has no text", ""},
	MediaOnly:      {"left out, as one side is only a picture or a sound", ""},
	Repeat:         {"left out, as it repeats an earlier pair", ""},
	RepeatedHeader: {"left out, as it repeats the header", ""},
	Pronunciation:  {"left out, as it looks like a pronunciation", ""},
	HiddenRow:      {"left out, as it is hidden or filtered", ""},
	ErrorCell:      {"left out, as one side shows an error such as #N/A", ""},
	UnsavedFormula: {
		"left out, as one side is a formula with no saved result: open the file in a spreadsheet, and save it", "",
	},
	Suspended: {"left out, as the card is suspended in Anki", ""},

	GuessedEncoding:  {"not UTF-8, so read as {chosen}", "; if letters look wrong, name the right --encoding"},
	Unreadable:       {"some letters are unreadable (\ufffd)", "; check --encoding, or save the file again as UTF-8"},
	GuessedSeparator: {"each line was split at {place}", "; --separator names another place"},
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
	HeadingQuestions: {"each heading was read as a question, and what stands below it as its answer", ""},
	HiddenText:       {"text that the card hides, or the brackets of its maths, was left off", ""},
	NoTemplate: {
		"two of its fields were read, as its card template shows no text or cannot be followed",
		"; --columns picks others",
	},
	UnreadFields:     {"of the fields that its cards show, only {both} were read", "; --columns picks others"},
	AllSuspended:     {"every card is suspended in Anki, so all of them were read", ""},
	HiddenColumn:     {"column {chosen} is hidden, and was passed over", "; --columns reads it"},
	HiddenColumnRead: {"column {chosen} is hidden, but was read, as there is no list without it", ""},
	NoStyles:         {"the workbook lacks its styles, so any date reads as a number", ""},

	Empty: {"the deck is empty: give each question and its answer a line", ""},
	TooFew: {
		"{named} found, and a deck needs two or more: give each question and its answer a line",
		", or try --separator or --columns",
	},
	OneColumn: {
		"no pairs found, as only one column has text: put each answer beside its question",
		", or try --separator",
	},
	NoSeparator: {
		`nothing splits the lines into question and answer: put a tab, a comma or " - " between the two`,
		", name what is there with --separator, or use --separator newline if they take turns on lines of their own",
	},
	MissingSeparator: {"no line has the separator {quoted}", ": name the right one with --separator"},
	MissingColumn:    {"you asked for column {chosen}, but the rows have only {count}", ": name others with --columns"},
	MissingSheet:     {"there is no sheet {quoted}, only {others}", ": name one of them with --sheet"},
	MissingUnit:      {"there is no unit {quoted}, only {others}", ": check --unit"},
	NotAWorkbook:     {"this is no workbook, so it has no sheet {quoted}", ": leave out --sheet"},
	TooBig:           {"the deck is over {named}: split it, or check that this is the right file", ""},
	Binary: {
		"this is a binary file, not a text table: " + saveAsText,
		" (UTF-16 with no byte order mark needs --encoding utf-16le)",
	},
	Foreign: {"this is {named}, not a word list: " + saveAsText, ""},
	Archive: {
		"this is a workbook, an Anki package or another zip file, not a text table: " +
			`in a spreadsheet, save it as CSV; in Anki, export "Notes in Plain Text"`, "",
	},
	OtherArchive: {
		"this is a zip file, and no workbook or Anki package: unpack it, and open the list that is in it", "",
	},
	OldWorkbook: {
		"this is an old Excel workbook (.xls) or another Office document: open it, and save it as .xlsx or CSV", "",
	},
	Locked: {
		"this workbook or archive is locked with a password: open it, and save a copy without one, as .xlsx or CSV", "",
	},
	Damaged: {"this file is damaged or cut short ({chosen}): download, save or export it again", ""},
}

// factNames have the English for Chosen, for the Kinds whose Chosen is a code and not text from the
// file.
var factNames = map[Kind]map[string]string{
	TooFew:           {"0": "no pairs", "1": "only one pair"},
	GuessedSeparator: {note.ScriptChange: "the change of script", note.QuestionMark: "the question mark"},
	Foreign: {
		note.PDF: "a PDF", note.RTF: "rich text (RTF)", note.JSON: "JSON", note.XML: "a web page or XML",
		note.XLSB: "a binary workbook (.xlsb)", note.IWork: "a Numbers or Pages document",
		note.Document: "a word processor's document",
	},
	TooBig: {
		note.TextLimit:       "64 MiB of text",
		note.RowLimit:        "2,000,000 rows",
		note.PairLimit:       "2,000,000 pairs",
		note.CardLimit:       "1 MiB in one card",
		note.ExpansionLimit:  "its limit, with a card for each cloze and template",
		note.SheetRowLimit:   "1,048,576 rows",
		note.ColumnLimit:     "16,384 columns",
		note.CellLimit:       "4,000,000 cells",
		note.SheetLimit:      "1,000 sheets",
		note.WorkbookLimit:   "256 MiB when unpacked",
		note.CollectionLimit: "512 MiB when unpacked, without its media",
		note.PipeLimit:       "2 GiB in a pipe",
		note.DirectoryLimit:  "32 MiB in the names of its parts",
	},
}
