package results

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// A Workbook is the file of a lesson.
type Workbook struct {
	Path string
	// IsIncomplete is set if the lesson had to go on in a later workbook, which has all of it.
	IsIncomplete bool

	lesson string // the name of the lesson's first workbook, without its ending
	part   int    // the number that [continuedName] has added to that name, or 0
}

// Workbooks returns the lessons' workbooks in folders, the latest first.
func Workbooks(folders []string) []Workbook {
	var all []Workbook
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // there is no folder before the first lesson
		for _, entry := range entries {
			isLockOfExcel := strings.HasPrefix(entry.Name(), "~$")
			if IsWorkbook(entry.Name()) && !isLockOfExcel {
				all = append(all, workbookAt(filepath.Join(folder, entry.Name())))
			}
		}
	}
	// Each name begins with its date.
	slices.SortFunc(all, func(a, b Workbook) int { return cmp.Or(strings.Compare(b.lesson, a.lesson), b.part-a.part) })
	for i := 1; i < len(all); i++ {
		all[i].IsIncomplete = all[i].lesson == all[i-1].lesson
	}
	return all
}

func workbookAt(path string) Workbook {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	lesson, number, _ := strings.Cut(name, " (")
	part, err := strconv.Atoi(strings.TrimSuffix(number, ")"))
	if err != nil {
		return Workbook{Path: path, lesson: name}
	}
	return Workbook{Path: path, lesson: lesson, part: part}
}

// reserveLesson returns the path for the workbook of a lesson, and creates the
// table beside it, so that no other lesson takes the name.
func reserveLesson(folder string, began time.Time, list, activity string) string {
	name := fmt.Sprintf("%s %s, %s", began.Format("2006-01-02 15.04"), withoutMiddle(forFileName(list)), activity)
	// Saving reports a folder that cannot be had, and a file that cannot be made.
	_ = os.MkdirAll(folder, 0o700)
	table, _ := reserve(filepath.Join(folder, name)+".csv", otherLessonName)
	return strings.TrimSuffix(table, ".csv") + ".xlsx"
}

// withoutMiddle shortens the name of a list, so that a file's name is within any system's limit.
// It keeps the end, which names the unit.
func withoutMiddle(list string) string {
	const kept = 25 // characters at each end
	if letters := []rune(list); len(letters) > 2*kept {
		return string(letters[:kept]) + "…" + string(letters[len(letters)-kept:])
	}
	return list
}

// forFileName keeps only those characters of a text that every system allows in a file's name.
func forFileName(text string) string {
	isUnsafe := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) && r != '-' }
	return strings.Join(strings.FieldsFunc(text, isUnsafe), " ")
}
