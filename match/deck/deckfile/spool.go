package deckfile

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

const mostInMemory = 16 << 20

// A spool holds what is written to it, for reading at any offset: in memory while there is
// little of it, and then in a temporary file.
type spool struct {
	limit     int64
	limitName string

	size    int64
	memory  []byte
	file    *os.File
	isNamed bool
}

func (s *spool) Write(p []byte) (n int, err error) {
	s.size += int64(len(p))
	if s.size > s.limit {
		return 0, tooBig(s.limitName)
	}
	if s.size <= mostInMemory {
		if s.size > mostInMemory/64 && cap(s.memory) < mostInMemory {
			// Allocate all the room now, to avoid copying as the content grows.
			s.memory = append(make([]byte, 0, mostInMemory), s.memory...)
		}
		s.memory = append(s.memory, p...)
		return len(p), nil
	}
	if s.file == nil {
		s.file, err = os.CreateTemp("", "guessing-")
		if err != nil {
			return 0, inTemporaryFolder(err)
		}
		// A file with no name is freed however the program ends. Windows refuses to remove an open
		// file, so there close removes it.
		s.isNamed = os.Remove(s.file.Name()) != nil
		if _, err := s.file.Write(s.memory); err != nil {
			return 0, inTemporaryFolder(err)
		}
		s.memory = nil
	}
	n, err = s.file.Write(p)
	return n, inTemporaryFolder(err)
}

func inTemporaryFolder(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("this file needs room in the temporary folder: %w", err)
}

func (s *spool) section() *io.SectionReader {
	if s.file != nil {
		return io.NewSectionReader(s.file, 0, s.size)
	}
	return io.NewSectionReader(bytes.NewReader(s.memory), 0, s.size)
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close() // the file's content is no longer needed
	}
	if s.isNamed {
		_ = os.Remove(s.file.Name())
	}
}
