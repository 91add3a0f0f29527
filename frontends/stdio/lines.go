package stdio

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
)

const (
	maxLine = 64 << 10
	bom     = "\ufeff"
)

var errTooLong = errors.New("the answer is too long: a line may have 64 KiB at most")

// A lineReader reads lines of bounded length, and can stop waiting for one
// without losing it.
type lineReader struct {
	buf      *bufio.Reader
	pending  chan error // the result of a read in progress, which owns buf; or nil
	skipping bool       // within the tail of a line that was too long
	afterCR  bool       // the last line ended in CR, so an LF next is part of that end
}

func newLineReader(r io.Reader) *lineReader {
	return &lineReader{buf: bufio.NewReaderSize(r, len(bom)+maxLine+len("\r\n"))}
}

// next returns the next line. The error is io.EOF itself at the end of input.
func (l *lineReader) next(ctx context.Context) (string, error) {
	ended := false
	for {
		if l.pending == nil {
			if line, ok, err := l.take(ended); ok {
				return line, err
			}
		}
		err := l.fill(ctx)
		ended = errors.Is(err, io.EOF)
		if err != nil && !ended {
			return "", err
		}
	}
}

// take removes a line from the buffer. If more input must be read first, ok is false.
func (l *lineReader) take(ended bool) (line string, ok bool, err error) {
	for {
		buffered, _ := l.buf.Peek(l.buf.Buffered()) // cannot fail
		if l.afterCR && len(buffered) > 0 {
			l.afterCR = false
			if buffered[0] == '\n' {
				_, _ = l.buf.Discard(1) // cannot fail
				continue
			}
		}
		raw, end := cutLine(buffered)
		text := bytes.TrimPrefix(raw, []byte(bom))
		complete := end != ""
		if !complete && !ended && !l.skipping && len(text) <= maxLine {
			return "", false, nil
		}
		_, _ = l.buf.Discard(len(raw) + len(end)) // cannot fail
		if complete {
			l.afterCR = end == "\r"
		}

		switch {
		case ended && !complete && (l.skipping || len(text) == 0):
			l.skipping = false
			return "", true, io.EOF
		case l.skipping && !complete:
			return "", false, nil
		case l.skipping:
			l.skipping = false
		case len(text) > maxLine:
			l.skipping = !complete
			return "", true, errTooLong
		default:
			return string(text), true, nil
		}
	}
}

// cutLine returns the first line of data, and the LF or CR that ends it, if any.
func cutLine(data []byte) (line []byte, end string) {
	i := bytes.IndexAny(data, "\r\n")
	if i < 0 {
		return data, ""
	}
	return data[:i], string(data[i])
}

// fill waits for more input, or for ctx.
func (l *lineReader) fill(ctx context.Context) error {
	if l.pending == nil {
		if ctx.Done() == nil {
			return l.read() // nothing can interrupt, so spare the goroutine
		}
		result := make(chan error, 1)
		l.pending = result
		go func() { result <- l.read() }()
	}
	select {
	case err := <-l.pending:
		l.pending = nil
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *lineReader) read() error {
	if _, err := l.buf.Peek(l.buf.Buffered() + 1); err != nil {
		return fmt.Errorf("reading an answer: %w", err)
	}
	return nil
}
