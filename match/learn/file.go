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

// A File is the path of a [Record] in a text file that only grows. The module's
// docs/learning.md has the format. Several games may share one, at once too.
//
// A file that is not a record, or is of a later version, is an error, and is
// never changed.
type File string

const (
	formatName = "guessing learning record, version "
	header     = formatName + "1\n"
)

// Answers yields nothing if there is no file yet. It passes over a line that was
// torn or damaged.
func (f File) Answers() iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		if err := f.read(yield); err != nil {
			yield(Answer{}, fmt.Errorf("reading the learning record: %w", err))
		}
	}
}

func (f File) read(yield func(Answer, error) bool) error {
	file, err := os.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if _, err := f.checkHeader(file); err != nil {
		return err
	}
	for lines := bufio.NewReaderSize(file, 64<<10); err == nil; {
		var line string
		line, err = lines.ReadString('\n')
		if answer, ok := parseLine(line); ok && !yield(answer, nil) {
			return nil
		}
	}
	return unlessEOF(err)
}

// checkHeader returns what a new file, or one that was torn early, lacks of it.
func (f File) checkHeader(file *os.File) (missing string, err error) {
	buffer := make([]byte, 2*len(header))
	n, err := file.ReadAt(buffer, 0)
	if unlessEOF(err) != nil {
		return "", err
	}
	start := strings.Replace(strings.TrimPrefix(string(buffer[:n]), "\ufeff"), "\r\n", "\n", 1) // as an editor may save it
	switch {
	case strings.HasPrefix(start, header):
		return "", nil
	case strings.HasPrefix(header, start):
		return header[len(start):], nil
	case strings.HasPrefix(start, formatName):
		return "", fmt.Errorf("%s is of a later version: update this program", f)
	}
	return "", fmt.Errorf("%s is not a learning record: name another file", f)
}

// Append makes the file and its folder if need be, private to their owner, and
// returns once the answer is on the disk.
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
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(string(f), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	before, err := f.checkHeader(file)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if before == "" && !endsLine(file, info.Size()) {
		before = "\n" // or the torn line would take this one with it
	}
	// One write, so that the lines of two games cannot mix.
	if _, err := file.WriteString(before + line); err != nil || !info.Mode().IsRegular() {
		return err
	}
	return file.Sync()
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
