package learn

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// A File is a [Record] that is kept in a text file, and its value is the file's path. The file only
// grows. The module's docs/learning.md has the format. Several games may use the same File, even at
// the same time.
//
// If the file is not a record, or is of a later version, the methods return an error and do not
// change the file.
type File string

const (
	formatName     = "guessing learning record, version "
	currentVersion = '3'
	currentHeader  = formatName + string(currentVersion) + "\n"
)

// Answers yields the answers in the file, or nothing if there is no file yet. It skips a line that
// is incomplete or damaged. [Lesson.Unreadable] counts the skipped lines.
func (f File) Answers() iter.Seq2[Answer, error] { return f.answers(new(int)) }

func (f File) answers(unreadable *int) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		if err := f.read(yield, unreadable); err != nil {
			yield(Answer{}, fmt.Errorf("reading the learning record: %w", err))
		}
	}
}

func (f File) read(yield func(Answer, error) bool, unreadable *int) error {
	file, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if h, err := f.readHeader(file); err != nil || h.missing != "" {
		return err
	}
	for lines := bufio.NewReaderSize(file, 64<<10); err == nil; {
		var text string
		text, err = lines.ReadString('\n')
		for line := range strings.SplitSeq(text, "\r") {
			line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
			answer, ok := parseLine(line)
			if ok && !yield(answer, nil) {
				return nil
			}
			if !ok && line != "" && !strings.HasPrefix(line, formatName) {
				*unreadable++
			}
		}
	}
	return unlessEOF(err)
}

// A header is what the first line of a file says.
type header struct {
	missing   string // the part of the header that a new file, or one that was torn early, lacks
	version   byte
	versionAt int64 // where the version stands in the file
}

// readHeader reads the first line of the file. It allows for the byte order mark, spaces, blank
// lines and line ends that an editor may have added.
func (f File) readHeader(file *os.File) (header, error) {
	buffer := make([]byte, 1024)
	n, err := file.ReadAt(buffer, 0)
	if unlessEOF(err) != nil {
		return header{}, err
	}
	start := strings.TrimLeft(string(buffer[:n]), "\ufeff \t\r\n")
	h := header{version: currentVersion, versionAt: int64(n - len(start) + len(formatName))}
	line, _, _ := strings.Cut(strings.ReplaceAll(start, "\r", "\n"), "\n")
	version, isRecord := strings.CutPrefix(strings.TrimSpace(line), formatName)
	switch {
	case strings.HasPrefix(currentHeader, start) && n < len(buffer):
		h.missing = currentHeader[len(start):]
	case !isRecord:
		return h, fmt.Errorf("%s is not a learning record: name another file", f)
	case version != "1" && version != "2" && version != "3":
		return h, fmt.Errorf("%s is of a later version: update this program", f)
	default:
		h.version = version[0]
	}
	return h, nil
}

// Append adds a to the file, and returns once it is on the disk. If the file or its folder is
// missing, Append creates it so that only its owner can read it.
func (f File) Append(a Answer) error {
	line, err := formatLine(a)
	if err == nil {
		err = f.appendLine(line)
	}
	if err != nil {
		return fmt.Errorf("writing the learning record: %w", err)
	}
	return nil
}

func (f File) appendLine(line string) (err error) {
	if f == "" {
		return errors.New("the File has no path")
	}
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(string(f), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	h, err := f.readHeader(file)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	before := h.missing
	if before == "" && !endsLine(file, info.Size()) {
		before = "\n" // otherwise the new line would be joined to the torn one, and be lost with it
	}
	// The line goes out in one write, so that the lines of two games cannot mix.
	if _, err := file.WriteString(before + line); err != nil || !info.Mode().IsRegular() {
		return err
	}
	if h.version < currentVersion {
		_ = f.upgrade(h) // the answer is in the file either way, and the next one tries again
	}
	return file.Sync()
}

// upgrade gives an older record the current version. Every line of an older version is also valid
// in the current one, so only one byte of the header changes, and a kill cannot leave the change
// half done.
func (f File) upgrade(h header) error {
	file, err := os.OpenFile(string(f), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteAt([]byte{currentVersion}, h.versionAt)
	return errors.Join(err, file.Close())
}

func endsLine(file *os.File, size int64) bool {
	var last [1]byte
	_, err := file.ReadAt(last[:], size-1)
	return err == nil && last[0] == '\n'
}

func unlessEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
