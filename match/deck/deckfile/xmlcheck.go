package deckfile

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck"
)

// A workbook's XML is checked before it is decoded. Decoders build whatever they
// are given in memory, and excelize takes a broken sheet for one that has ended.
// This goes by bytes, as a second decoding would double the time.

// The bounds on a part. A record is a row or a shared string.
const (
	maxToken      = 4 << 20 // a tag and the text after it
	maxNesting    = 100
	maxRecordTags = 400_000 // from the start of one record to the next
	maxRecordSize = 32 << 20
)

// An extent is the measure of a part.
type extent struct {
	elements      int
	longestRecord int // in bytes
	mostValues    int // in a record, which is to say filled cells in a row
}

// checkXML checks and measures a part whose records are elements of that name.
func checkXML(part *zip.File, record string) (extent, error) {
	c := xmlCheck{record: record}
	err := unpack(part, func(r io.Reader) error {
		tokens := bufio.NewScanner(r)
		tokens.Buffer(make([]byte, 64<<10), maxToken)
		tokens.Split(splitAtTags)
		for tokens.Scan() {
			if err := c.take(tokens.Bytes()); err != nil {
				return err
			}
		}
		switch err := tokens.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			return refusal(deck.TooBig, "1 MiB in one card")
		case err == nil && (len(c.open) > 0 || c.elements == 0):
			return fmt.Errorf("%s ends early", part.Name)
		default:
			return err
		}
	})
	return c.extent, err
}

// splitAtTags yields each tag with the text that follows it.
func splitAtTags(data []byte, atEOF bool) (advance int, token []byte, err error) {
	from := min(1, len(data))
	if bytes.HasPrefix(data, []byte("<!")) { // these may have "<" in them
		closer := "-->"
		if bytes.HasPrefix(data, []byte("<![")) {
			closer = "]]>"
		}
		if from = bytes.Index(data, []byte(closer)); from < 0 {
			from = len(data)
		}
	}
	if next := bytes.IndexByte(data[from:], '<'); next >= 0 {
		return from + next, data[:from+next], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

type xmlCheck struct {
	extent
	record             string
	open               []int  // where in names each open element's name starts
	names              []byte // of the open elements
	records            int
	tags, values, size int // of the last record
}

var errBrokenXML = errors.New("its XML is broken")

func (c *xmlCheck) take(token []byte) error {
	c.size += len(token)
	c.longestRecord = max(c.longestRecord, c.size)
	if !isLegalText(token) {
		return errBrokenXML
	}
	if len(token) < 2 || token[0] != '<' || token[1] == '?' || token[1] == '!' {
		return nil
	}
	name, end := tagNameAndEnd(token)
	if end < 0 {
		return errBrokenXML
	}
	if name, closes := bytes.CutPrefix(name, []byte("/")); closes {
		last := len(c.open) - 1
		if last < 0 || !bytes.Equal(c.names[c.open[last]:], name) {
			return errBrokenXML
		}
		c.open, c.names = c.open[:last], c.names[:c.open[last]]
		return nil
	}
	if token[end-1] != '/' {
		c.open, c.names = append(c.open, len(c.names)), append(c.names, name...)
	}
	c.elements++
	c.tags++
	switch string(name[bytes.IndexByte(name, ':')+1:]) {
	case c.record:
		c.records, c.tags, c.values, c.size = c.records+1, 0, 0, 0
	case "v":
		c.values++
		c.mostValues = max(c.mostValues, c.values)
	}
	switch {
	case c.records > maxCells || c.records > maxRows && c.record == "row":
		return errTooManyRows()
	case len(c.open) > maxNesting || len(c.names) > maxToken:
		return errBrokenXML
	case c.tags > maxRecordTags || c.size > maxRecordSize:
		return refusal(deck.TooBig, "32 MiB or 400,000 tags in one row or style sheet")
	}
	return nil
}

// tagNameAndEnd returns the name of the tag that token starts with, with the
// slash of an end tag, and the index of its ">". That is -1 if there is none.
func tagNameAndEnd(token []byte) (name []byte, end int) {
	var quote byte
	for i := 2; i < len(token); i++ {
		b := token[i]
		if name == nil && (b <= ' ' || b == '/' || b == '>') {
			name = token[1:i]
		}
		switch {
		case quote == 0 && b == '>':
			return name, i
		case quote == 0 && (b == '"' || b == '\''):
			quote = b
		case b == quote:
			quote = 0
		}
	}
	return nil, -1
}

// isLegalText reports whether XML allows the characters and entities of token.
func isLegalText(token []byte) bool {
	for _, b := range token {
		if b < ' ' && b != '\t' && b != '\n' && b != '\r' {
			return false
		}
	}
	if bytes.IndexByte(token, '&') < 0 {
		return utf8.Valid(token)
	}
	decoder := xml.NewDecoder(bytes.NewReader(token))
	for {
		if _, err := decoder.RawToken(); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}
