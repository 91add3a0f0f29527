package words

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/match/deck"
)

// Opening a list.
const (
	OpenListHeading = "Open my list"
	ChooseElsewhere = "Choose your list in the other window."
	NoChooser       = "No file chooser could be shown. On Linux, installing zenity brings one."
	AskPath         = "Type the list's path, or drag its file here:"
	PathField       = "The path of your list"
	Open            = "Open"
	StillReading    = "Reading…"
	NothingToPlay   = "Nothing to play yet"
	Question        = "Question"
	Answer          = "Answer"
	HiddenAnswer    = "…"
	Play            = "Play"
	LearnThis       = "Learn"
	Swap            = "Swap questions and answers"
	ChangeReading   = "Change how it is read…"
	WhatToChange    = "What would you like to change?"
	Units           = "Units"
	WholeList       = "The whole list"
	SeveralUnits    = "Take several units"
	AskUnit         = "Pick a unit:"
	ChangePlaying   = "Change how it is played…"
	HideNotes       = "Hide the notes"
	ChooseUnits     = "Choose units…"
	AskUnits        = "Pick a unit to add it, or to take it out again:"
	Done            = "Done"
	IsChosen        = "chosen"
	Apply           = "Apply"
)

// The settings of a list, and their values.
const (
	Direction     = "Direction"
	PartsNeeded   = "Answers with several parts"
	AnyPart       = "Any one part will do"
	EveryPart     = "Every part is needed"
	Accents       = "Accents"
	Needed        = "Needed"
	NotNeeded     = "Not needed"
	DealSize      = "In each game (a test asks every pair)"
	Sheet         = "Sheet"
	QuestionsFrom = "Questions from"
	AnswersFrom   = "Answers from"
	FirstRow      = "The first row"
	NamesColumns  = "Names the columns"
	IsPair        = "Is a pair"
	Encoding      = "Encoding of the letters"
	Separator     = "Between question and answer"
	Markup        = "HTML markup"
	TakeOut       = "Take it out"
	Keep          = "Keep it"
	Automatic     = "Automatic"

	newLine    = "A new line"
	TryNewLine = "If they take turns on lines of their own, set “" + Separator + "” to “" + newLine + "”."
)

// A Value is a value that a setting can have, with the text that shows it.
type Value[T comparable] struct {
	Value T
	Text  string
}

// The values of Separator and Encoding, as package deck names them.
var (
	Separators = []Value[string]{
		{"", Automatic}, {"tab", "Tab"}, {"comma", "Comma"}, {"semicolon", "Semicolon"},
		{" - ", "Dash"}, {"=", "Equals sign"},
		{"colon", "Colon"}, {"pipe", "Upright bar"}, {"space", "Space"}, {"newline", newLine},
	}
	Encodings = []Value[string]{
		{"", Automatic}, {"utf-8", "Unicode (UTF-8)"},
		{"windows-1252", "Western European"}, {"windows-1250", "Central European"},
		{"windows-1251", "Cyrillic"}, {"windows-1253", "Greek"},
		{"windows-1254", "Turkish"}, {"windows-1255", "Hebrew"},
		{"windows-1256", "Arabic"}, {"windows-1257", "Baltic"}, {"windows-1258", "Vietnamese"}, {"windows-874", "Thai"},
		{"shift_jis", "Japanese"}, {"gbk", "Chinese, simplified"},
		{"big5", "Chinese, traditional"}, {"euc-kr", "Korean"},
		{"macintosh", "Old Macintosh"},
	}
)

// DirectionOf shows which way round a list is played by one of its pairs, as in "owl → Eule".
func DirectionOf(p deck.Pair) string { return short(p.Question) + " → " + short(p.Answer) }

// QuestionsSuchAs shows which way round a list is played, and gives no answer away.
func QuestionsSuchAs(question string) string {
	return "Questions such as “" + short(question) + "”"
}

// short returns the start of a card, fit to stand inside a line.
func short(card string) string {
	const longest = 18 // characters
	card = strings.Join(strings.Fields(card), " ")
	if utf8.RuneCountInString(card) > longest {
		card = fmt.Sprintf("%.*s…", longest-1, card)
	}
	return Isolated(card)
}

// UnitsAreGone says why a list has not opened on the units that were chosen last time.
func UnitsAreGone(units []string) string {
	chosen := strings.Join(units, "” and “")
	return "Last time you chose “" + chosen + "”, but the list has changed. Please choose again."
}

// ReadAfresh says why a list has not been read as it was last time.
const ReadAfresh = "The file has changed, and can no longer be read as it was last time. So it has been read afresh."

// UnitFlag names a unit as the command line takes it.
func UnitFlag(name string, pairs int) string {
	return fmt.Sprintf("--unit %q has %s", name, Pairs(pairs))
}

// WithUnits names a list together with the units that are chosen.
func WithUnits(name string, units []string) string {
	if len(units) == 0 {
		return name
	}
	return name + ": " + strings.Join(units, ", ")
}

// Checked shows in plain text whether something is chosen.
func Checked(label string, chosen bool) string {
	if chosen {
		return "[x] " + label
	}
	return "[ ] " + label
}

// Column names a column by its number.
func Column(n int) string { return fmt.Sprint("Column ", n) }

// Reading says which file is being read.
func Reading(name string) string { return "Reading " + name + "…" }

// ReadSoFar says how far the reading of a long list has got.
func ReadSoFar(seconds float64, rows int) string {
	if rows == 0 {
		return fmt.Sprintf("Reading the list: %.1f s", seconds)
	}
	return fmt.Sprintf("Reading the list: %.1f s, %d rows", seconds, rows)
}

// MorePairs counts the pairs that a preview leaves out.
func MorePairs(n int) string { return "and " + count(n, "more pair", "more pairs") }

// ShowNotes stands for the notes that can safely be ignored.
func ShowNotes(n int) string { return "Show " + count(n, "note", "notes") + " on how it was read" }

// FileIsGone says why a list could not be read again.
func FileIsGone(name string) string {
	return "The file " + name + " is gone: it has been moved, renamed or deleted. " +
		"You can still play the list as it was read before."
}

// CannotPlay heads the refusal of a list.
func CannotPlay(name string) string { return name + " cannot be played." }

// Remarks words a list's refusal, if any, and then its notes. They name no flag.
func Remarks(notes []deck.Note, err error) (remarks []string) {
	if refusal, ok := errors.AsType[*deck.Error](err); ok {
		notes = append([]deck.Note{refusal.Note}, refusal.Notes...)
	} else if err != nil {
		return []string{Failure(err)}
	}
	for _, note := range notes {
		remarks = append(remarks, plain.Sentence(note.Text()))
	}
	return remarks
}
