package settings_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/internal/dev/deckgen"
)

func content(path string) string {
	data, _ := os.ReadFile(path) // no file is no content
	return string(data)
}

var (
	setUp    = settings.List{Path: "settings.go", Sheet: "Week 3", Separator: ";", Encoding: "gbk", Columns: [2]int{3, 1}, Header: true, NoHTML: true, Reverse: true, Pairs: 6}
	classic  = settings.Contest{Game: "classic", Lo: -5, Hi: 100}
	accurate = settings.Contest{Game: "accurate", Lo: -5, Hi: 100}
)

func TestVersion1BecomesTheFirstLearners(t *testing.T) {
	path := deckgen.File(t, "settings.json", []byte(content("testdata/version1.json")))
	for range 2 { // as it was kept, and once it has been written again
		s := settings.Open(path)
		if !reflect.DeepEqual(s.Recent(""), []settings.List{setUp}) || s.Zoom() != 125 || s.Best("", classic) != 86 || s.Best("", accurate) != 86 {
			t.Errorf("got %+v", s)
		}
		s.AddLearner("Ann")
		if s.Recent("Ann") != nil || s.Best("Ann", classic) != 0 {
			t.Errorf("Ann shares with the first learner: %+v", s)
		}
	}
}

func TestVersion2IsReadAndWritten(t *testing.T) {
	const kept = "testdata/version2.json"
	verbs := settings.List{Path: "file.go", Units: []string{"Week 1"}, Whole: true}
	s := settings.Open(kept)
	if !reflect.DeepEqual(s.Recent(""), []settings.List{setUp}) || !reflect.DeepEqual(s.Recent("ZOË"), []settings.List{verbs}) {
		t.Errorf("got %+v", s)
	}
	if s.Zoom() != 125 || s.Network() != "wlan0" || s.Best("Zoë", classic) != 86 || s.Best("Zoë", accurate) != 0 || s.Best("", classic) != 0 {
		t.Errorf("got %+v", s)
	}

	path := filepath.Join(t.TempDir(), "new", "settings.json")
	one, other := settings.Open(path), settings.Open(path) // two games at once
	one.AddRecent("", settings.List{Path: setUp.Path})
	other.AddRecent("", settings.List{Path: "gone.csv", NoHeader: true, HTML: true})
	one.AddRecent("", setUp)
	one.AddLearner("Ann")
	other.AddRecent("Zoë", verbs)
	other.SetZoom(125)
	one.SetNetwork("wlan0")
	one.AddScore("zoë", classic, 86)
	other.AddScore("Zoë", classic, 40)
	other.RemoveLearner("ann")
	if files, _ := os.ReadDir(filepath.Dir(path)); content(path) != content(kept) || len(files) != 2 {
		t.Errorf("the folder has %v, with\n%s", files, content(path))
	}
}

func TestFiveListsAreRecent(t *testing.T) {
	var s settings.Store
	var paths []string
	for i := range 7 {
		paths = append(paths, deckgen.File(t, fmt.Sprint(i), nil))
		s.AddRecent("", settings.List{Path: paths[i]})
	}
	if got := s.Recent(""); len(got) != 5 || got[0].Path != paths[6] || got[4].Path != paths[2] {
		t.Errorf("got %v", got)
	}
}

func TestNoFileStopsAGame(t *testing.T) {
	const later = `{"version":3,"zoom":{"of":"another form"}}`
	for text, replaced := range map[string]bool{"": true, `{"version":1,"zoom":150,"rec`: true, `{"version":1,"zoom":150,"best":[]}`: true, later: false} {
		path := deckgen.File(t, "settings.json", []byte(text))
		s := settings.Open(path)
		before := s.Zoom()
		s.SetZoom(110)
		if before != 0 || s.Zoom() != 110 || (settings.Open(path).Zoom() == 110) != replaced || !replaced && content(path) != text {
			t.Errorf("%q: got %d and then %d, and the file holds %q", text, before, s.Zoom(), content(path))
		}
	}
	path := deckgen.File(t, "settings.json", []byte(`{"version":1,"zoom":150,`))
	settings.Open(path).SetZoom(110)
	if content(path+".damaged") != `{"version":1,"zoom":150,` {
		t.Error("a damaged file is not kept")
	}
	unwritable := settings.Open(filepath.Join(deckgen.File(t, "no-folder", nil), "settings.json"))
	unwritable.AddScore("", classic, 50)
	if unwritable.Best("", classic) != 50 {
		t.Error("the score did not last as long as the program")
	}
}

func TestAByteOrderMarkIsNoDamage(t *testing.T) {
	path := deckgen.File(t, "settings.json", []byte("\ufeff"+content("testdata/version1.json")))
	settings.Open(path).SetZoom(110)
	if s := settings.Open(path); s.Best("", classic) != 86 || s.Zoom() != 110 {
		t.Errorf("the file holds %s", content(path))
	}
}

func TestProgramsThatSaveAtOnceLoseNothing(t *testing.T) {
	const programs = 20
	path := filepath.Join(t.TempDir(), "settings.json")
	var saving sync.WaitGroup
	for i := range programs {
		saving.Go(func() { settings.Open(path).AddScore("", settings.Contest{Hi: i}, 50) })
	}
	saving.Wait()
	for i := range programs {
		if settings.Open(path).Best("", settings.Contest{Hi: i}) != 50 {
			t.Errorf("score %d is lost", i)
		}
	}
}
