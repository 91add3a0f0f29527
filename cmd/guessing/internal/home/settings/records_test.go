package settings_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
)

// afterARelease returns the settings of a computer on which an earlier release has
// known some learners, and has kept a record for each of these names. Each record
// holds its name.
func afterARelease(t *testing.T, known string, recorded ...string) *settings.Store {
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "AppData", "HOME"} {
		t.Setenv(name, home)
	}
	path, _ := settings.Path("settings.json") // the folder has been set
	files := map[string]string{"settings.json": `{"version":1,"learners":[` + known + `]}`}
	for _, name := range recorded {
		sum := sha256.Sum256([]byte(strings.ToLower(name)))
		files[fmt.Sprintf("learning-%x.txt", sum[:8])] += name + "\n"
	}
	_ = os.MkdirAll(filepath.Dir(path), 0o700) // WriteFile has any error
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(filepath.Dir(path), name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return settings.Open(path)
}

func recordOf(t *testing.T, s *settings.Store, learner string) (path, holds string) {
	path, err := s.RecordPath(learner)
	if err != nil {
		t.Fatal(err)
	}
	return path, strings.Join(slices.Sorted(strings.FieldsSeq(content(path))), " ")
}

func TestTheShapeOfAnApostropheStillNamesALearnersRecord(t *testing.T) {
	s := afterARelease(t, "")
	for name, key := range map[string]string{"D'Arcy": "key:d'arcy", "D’Arcy": "key:d’arcy"} {
		sum := sha256.Sum256([]byte(key))
		if path, _ := recordOf(t, s, name); filepath.Base(path) != fmt.Sprintf("learning-%x.txt", sum[:8]) {
			t.Errorf("%s has the record %s", name, path)
		}
	}
}

func TestEveryOldRecordIsFound(t *testing.T) {
	for _, c := range []struct {
		known       string
		recorded    []string
		one, other  string
		wantOne     string
		wantOther   string
		wantOneFile bool
	}{
		{``, nil, "Νίκος", "ΝΊΚΟΣ", "", "", true},
		{``, nil, "İlker", "Ilker", "", "", false},
		{``, []string{"Zoë"}, "Zoë", "ZOË", "Zoë", "Zoë", true},
		{``, []string{"Νίκος"}, "ΝΊΚΟΣ", "Νίκος", "Νίκος", "Νίκος", true},
		{`"Νίκος"`, []string{"Νίκος", "ΝΊΚΟΣ"}, "ΝΊΚΟΣ", "Νίκος", "ΝΊΚΟΣ Νίκος", "ΝΊΚΟΣ Νίκος", true},
		{`"STRAUSS","Strauß"`, []string{"Strauß"}, "strauss", "Strauß", "Strauß", "Strauß", true},
		{`"İlker","Ilker"`, []string{"Ilker"}, "İlker", "Ilker", "Ilker", "Ilker", false},
		{`"Ilker"`, []string{"Ilker"}, "İlker", "Ilker", "", "Ilker", false},
		{`"İlker"`, []string{"İlker"}, "İlker", "Ilker", "İlker", "", false},
	} {
		s := afterARelease(t, c.known, c.recorded...)
		onePath, one := recordOf(t, s, c.one)
		otherPath, other := recordOf(t, s, c.other)
		if one != c.wantOne || other != c.wantOther || (onePath == otherPath) != c.wantOneFile {
			t.Errorf("%+v: got %q in %s, and %q in %s", c, one, onePath, other, otherPath)
		}
	}
}
