package deckfile

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"

	"golang.org/x/net/html/charset"

	"github.com/guessing/guessing/match/deck/internal/note"
)

// The bounds on a workbook's XML. A decoder builds each token in memory.
const (
	maxToken   = 4 << 20
	maxNesting = 100
)

var errTooDeep = errors.New("its XML is nested too deeply")

// A stream reads the XML of one part of a zip file, token by token.
type stream struct {
	decoder *xml.Decoder
	source  io.Reader
	unread  int // how many more bytes the current token may have
	depth   int
	begun   bool
	err     error // the first error, which ends every walk
}

// streamPart lets read walk through a part, and returns any fault in the whole of it.
func streamPart(part *zip.File, read func(*stream)) error {
	return unpack(part, func(r io.Reader) error {
		s := &stream{source: r}
		s.decoder = xml.NewDecoder(s)
		s.decoder.CharsetReader = charset.NewReaderLabel
		read(s)
		s.leave(0) // to the end, where the part's checksum is
		switch {
		case !errors.Is(s.err, io.EOF):
			return s.err
		case !s.begun:
			return fmt.Errorf("%s is empty", part.Name)
		}
		return nil
	})
}

// Read feeds the decoder, up to the limit on a token.
func (s *stream) Read(p []byte) (int, error) {
	n, err := s.source.Read(p)
	s.unread -= n
	if s.unread < 0 {
		return 0, tooBig(note.CardLimit)
	}
	return n, err
}

// fail makes every walk over the stream end with err. A nil err does nothing.
func (s *stream) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// next returns the next token inside the element that is open at depth, or nil at its end.
func (s *stream) next(depth int) (token xml.Token) {
	if s.err != nil || s.depth < depth {
		return nil
	}
	s.unread = maxToken
	token, s.err = s.decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		s.depth++
		s.begun = true
		if s.depth > maxNesting {
			s.err = errTooDeep
		}
	case xml.EndElement:
		s.depth--
	}
	if s.err != nil || s.depth < depth {
		return nil
	}
	return token
}

// tokens yields the tokens in the element that has just started. Tokens that the caller reads
// itself during the loop are not yielded.
func (s *stream) tokens(yield func(xml.Token) bool) {
	for depth := s.depth; ; {
		if token := s.next(depth); token == nil || !yield(token) {
			return
		}
	}
}

// elements is like tokens, but yields only the starts of elements.
func (s *stream) elements(yield func(xml.StartElement) bool) {
	for depth := s.depth; ; {
		token := s.next(depth)
		if element, ok := token.(xml.StartElement); token == nil || ok && !yield(element) {
			return
		}
	}
}

// leave skips to the end of the element that is open at depth.
func (s *stream) leave(depth int) {
	for s.next(depth) != nil { //nolint:revive // next does the work
	}
}

// text returns all that is in the element that has just started.
func (s *stream) text() string {
	var text []byte
	for token := range s.tokens {
		if data, ok := token.(xml.CharData); ok {
			text = s.appendText(text, string(data))
		}
	}
	return string(text)
}

// appendText adds to the text of a cell, up to the limit on a token.
func (s *stream) appendText(text []byte, more string) []byte {
	if len(text)+len(more) > maxToken {
		s.fail(tooBig(note.CardLimit))
		return text
	}
	return append(text, more...)
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns an attribute that counts something, or 0. It is at most one more than maxRows.
func number(element xml.StartElement, name string) int {
	value := attribute(element, name)
	if value == "" {
		return 0
	}
	n, _ := strconv.Atoi(value) // nonsense is 0, and too much is the most that an int holds
	return min(max(n, 0), maxRows+1)
}

func isSet(element xml.StartElement, name string) bool {
	value := attribute(element, name)
	return value == "1" || value == "true"
}
