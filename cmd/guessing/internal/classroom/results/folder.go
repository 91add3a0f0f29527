package results

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Workbooks returns the paths of the lessons' workbooks in folders, the latest first.
func Workbooks(folders []string) []string {
	var paths []string
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // there is no folder before the first lesson
		for _, entry := range entries {
			isLockOfExcel := strings.HasPrefix(entry.Name(), "~$")
			if IsWorkbook(entry.Name()) && !isLockOfExcel {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	// Each name begins with its date.
	slices.SortFunc(paths, func(a, b string) int { return strings.Compare(filepath.Base(b), filepath.Base(a)) })
	return paths
}

// reserveLesson returns the path for the workbook of a lesson, and creates the
// table beside it, so that no other lesson takes the name.
func reserveLesson(folder string, began time.Time, list, activity string) string {
	const longestList = 50 // in characters, which keeps the name within any system's limit
	name := fmt.Sprintf("%s %.*s, %s", began.Format("2006-01-02 15.04"), longestList, forFileName(list), activity)
	_ = os.MkdirAll(folder, 0o700)                            // saving reports a folder that cannot be had
	table, _ := reserve(filepath.Join(folder, name) + ".csv") // saving reports a file that cannot be made
	return strings.TrimSuffix(table, ".csv") + ".xlsx"
}

// forFileName keeps only those characters of a text that every system allows in a file's name.
func forFileName(text string) string {
	isUnsafe := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) && r != '-' }
	return strings.Join(strings.FieldsFunc(text, isUnsafe), " ")
}
