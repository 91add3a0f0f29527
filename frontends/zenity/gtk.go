package zenity

import (
	"runtime"
	"strings"

	"github.com/ncruces/zenity"
)

// gtk is whether pop-ups come from the zenity program, which reads escapes,
// markup and options into its text. Windows and macOS do none of that.
const gtk = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

// What to replace in each place, so that text shows literally.
var (
	asIs     = strings.NewReplacer()
	inButton = strings.NewReplacer("_", "__")
	inEntry  = strings.NewReplacer(`\`, `\\`) // the library doubles "_" here
	inList   = strings.NewReplacer(`\`, `\\`, "&", "&amp;", "<", "&lt;", ">", "&gt;")
)

func escape(text string, place *strings.Replacer) string {
	if !gtk {
		return text
	}
	if strings.HasPrefix(text, "-") {
		text = " " + text // or it may be taken for an option
	}
	return place.Replace(text)
}

// listSize makes room for the rows, of which zenity would show only three.
// The figures are pixels under GTK's default theme; the list scrolls if a
// theme needs more. Windows and macOS ignore them.
func listSize(prompt string, rows []string) []zenity.Option {
	const perColumn, perLine, perRow, frame = 8, 18, 6, 110
	width, height := 0, frame+perLine*(strings.Count(prompt, "\n")+1)
	for _, row := range rows {
		height += perRow
		for line := range strings.SplitSeq(row, "\n") {
			width = max(width, perColumn*columns(line))
			height += perLine
		}
	}
	return []zenity.Option{zenity.Width(uint(max(width+60, 380))), zenity.Height(uint(min(height, 680)))}
}
