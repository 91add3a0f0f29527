package anki

import (
	"testing"

	"github.com/guessing/guessing/internal/dev/manual"
)

func TestTheManualStatesEachLimit(t *testing.T) {
	manual.States(t, "%d cards", maxCards)
	manual.States(t, "%d fields, templates and decks", maxParts)
	manual.States(t, "%d bytes of a field's name", maxName)
}
