package app

import (
	"path/filepath"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/results"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func movesOf(keeper *results.Keeper) []string {
	var lines []string
	for _, move := range keeper.Moves() {
		lines = append(lines, words.ResultsMoved(move.From, move.To))
	}
	return lines
}

// MovedResults says where results are that could not stay in their own file. A
// program that has ended with its lesson has no screen left on which to say so.
func (a *App) MovedResults() []string {
	var lines []string
	for _, keeper := range a.keepers {
		lines = append(lines, movesOf(keeper)...)
	}
	return lines
}

// offerResults follows the end of a lesson.
func (a *App) offerResults(path string, remarks []string) {
	b := &Box{
		Heading: Message{Note, words.LessonOver},
		Lines:   append(remarks, words.ResultsAt(path)),
		Actions: []Action{a.closing(words.Close)},
	}
	if a.OpenFile != nil {
		b.Actions = append(b.Actions, a.closing(words.OpenResults, func() { a.openResults(path) }))
	}
	a.openBox(b)
}

func (a *App) openResults(path string) {
	if err := a.OpenFile(path); err != nil {
		a.refuse(words.CannotOpen, words.Failure(err), words.ResultsAt(path))
	}
}

// pastResultsActions returns the menu's way to the results of earlier lessons, if there are any.
func (a *App) pastResultsActions() []Action {
	if a.OpenFile == nil || results.Workbooks(a.ResultsFolders) == nil {
		return nil
	}
	return []Action{{Label: words.PastResults, About: words.AboutPast, Icon: ReportIcon, Do: a.showPastResults}}
}

// showPastResults offers the latest workbooks, and the folders that hold them all.
func (a *App) showPastResults() {
	const most = 20
	body := &Menu{Question: words.WhichResults}
	for i, path := range results.Workbooks(a.ResultsFolders) {
		if i < most {
			body.Games = append(body.Games, a.resultsAction(path))
		}
	}
	for _, folder := range a.ResultsFolders {
		if results.Workbooks([]string{folder}) != nil {
			body.More = append(body.More, Action{Label: words.OpenTheirFolder, About: folder, Icon: FolderIcon, Do: func() { a.openResults(folder) }})
		}
	}
	a.show(&menu{View: View{Icon: ReportIcon, Title: words.ProgramName, Back: toMenu(a.showMenu), Body: body}})
}

// resultsAction opens a workbook. Its name is the date and time, and then what the lesson was.
func (a *App) resultsAction(path string) Action {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	action := Action{Label: name, Icon: ReportIcon, Do: func() { a.openResults(path) }}
	if parts := strings.SplitN(name, " ", 3); len(parts) == 3 {
		action.Label = parts[2]
		action.About = parts[0] + " " + parts[1]
		action.Icon = ListIcon
	}
	return action
}
