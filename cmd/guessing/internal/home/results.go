package home

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// offerResults says that a lesson is over, and offers to open its results.
func (a *App) offerResults(path string, remarks []string) {
	b := &view.Box{
		Heading: view.Message{Mood: view.Note, Text: words.LessonOver},
		Lines:   append(remarks, words.ResultsAt(path)),
		Actions: []view.Action{a.stage.Closing(words.Close)},
	}
	if a.OpenFile != nil {
		b.Actions = append(b.Actions, a.stage.Closing(words.OpenResults, func() { a.openResults(path) }))
	}
	a.stage.OpenBox(b)
}

func (a *App) openResults(path string) {
	if err := a.OpenFile(path); err != nil {
		a.stage.Refuse(words.CannotOpen, words.Failure(err), words.ResultsAt(path))
	}
}

// pastResultsActions returns the menu's way to the results of earlier lessons, if there are any.
func (a *App) pastResultsActions() []view.Action {
	if a.OpenFile == nil || results.Workbooks(a.ResultsFolders) == nil {
		return nil
	}
	past := view.Action{Label: words.PastResults, About: words.AboutPast, Icon: view.ReportIcon, Do: a.showPastResults}
	return []view.Action{past}
}

// showPastResults offers the latest workbooks, and the folders that hold them all.
func (a *App) showPastResults() {
	const most = 20
	body := &view.Menu{Question: words.WhichResults}
	for i, workbook := range results.Workbooks(a.ResultsFolders) {
		if i < most {
			body.Games = append(body.Games, a.resultsAction(workbook))
		}
	}
	for _, folder := range a.ResultsFolders {
		if results.Workbooks([]string{folder}) != nil {
			body.More = append(body.More, view.Action{
				Label: words.OpenTheirFolder,
				About: folder,
				Icon:  view.FolderIcon,
				Do:    func() { a.openResults(folder) },
			})
		}
	}
	a.showSubmenu(view.ReportIcon, words.ProgramName, body)
}

// resultsAction opens a workbook. Its name is the date and time, and then what the lesson was.
func (a *App) resultsAction(workbook results.Workbook) view.Action {
	path := workbook.Path
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	action := view.Action{Label: name, Icon: view.ReportIcon, Do: func() { a.openResults(path) }}
	if parts := strings.SplitN(name, " ", 3); len(parts) == 3 {
		action.Label = parts[2]
		action.About = parts[0] + " " + parts[1]
		action.Icon = view.ListIcon
	}
	if workbook.IsIncomplete {
		action.Label = words.Labelled(words.Incomplete, action.Label)
	}
	return action
}

// ResultsFolders returns where the program keeps results. New ones go into the first
// folder. It returns none if the system has no place for them.
func ResultsFolders() []string {
	besideSettings, err := settings.Path("results")
	if err != nil {
		return nil
	}
	// On Windows the settings are in the roaming profile, which schools copy to a server.
	if local, err := os.UserCacheDir(); err == nil && runtime.GOOS == "windows" {
		return []string{filepath.Join(local, "guessing", "results"), besideSettings}
	}
	return []string{besideSettings}
}
