package deckfile

import (
	"testing"

	"github.com/guessing/guessing/internal/dev/manual"
)

func TestTheManualStatesEachLimit(t *testing.T) {
	manual.States(t, "%d sheets", maxSheets)
	manual.States(t, "%d MiB unpacked without its pictures", maxUnpacked>>20)
	manual.States(t, "%d MiB unpacked without its media", maxCollection>>20)
	manual.States(t, "%d GiB in all through a pipe", maxPiped>>30)
	if maxPiped%(1<<30) != 0 {
		t.Error("the manual rounds the limit of a pipe")
	}
	manual.States(t, "%d MiB for the names of its parts", maxDirectory>>20)
	manual.States(t, "a window of %d MiB", maxWindow>>20)
	manual.States(t, "Past %d MiB", mostInMemory>>20)
	manual.States(t, "%d styles", maxStyles)
}
