// Package sqlite reads the rows of a SQLite file, by the format at sqlite.org/fileformat.html. It
// has no SQL, and never writes. It exists because a database engine would add megabytes to the
// command, only to read a few tables of an Anki package.
package sqlite

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"iter"
)

// ErrNoTable is the error for a table that the file does not have.
var ErrNoTable = errors.New("no such table")

const headerSize = 100

// A DB is a database file in UTF-8, with no write-ahead log beside it.
type DB struct {
	file     io.ReaderAt
	size     int64
	pageSize int
	usable   int // the usable bytes of a page, as extensions may reserve its end
}

// Open checks the header of a database file of the given size.
func Open(file io.ReaderAt, size int64) (*DB, error) {
	const magic, utf8 = "SQLite format 3\x00", 1
	header := make([]byte, headerSize)
	if _, err := file.ReadAt(header, 0); err != nil || string(header[:len(magic)]) != magic {
		return nil, errors.New("not a SQLite database")
	}
	db := &DB{file: file, size: size, pageSize: int(binary.BigEndian.Uint16(header[16:]))}
	if db.pageSize == 1 {
		db.pageSize = 1 << 16
	}
	db.usable = db.pageSize - int(header[20])
	if db.usable < 480 || db.pageSize&(db.pageSize-1) != 0 {
		return nil, fmt.Errorf("no database has pages of %d bytes", db.usable)
	}
	if binary.BigEndian.Uint32(header[56:]) > utf8 {
		return nil, errors.New("the database is not in UTF-8")
	}
	return db, nil
}

// Rows yields the rows of a table in the order of its key, and stops after an error. It reuses the
// slice. If the first column is NULL, the rowid takes its place, because SQLite stores an INTEGER
// PRIMARY KEY that way. A table WITHOUT ROWID has its key's columns first.
func (db *DB) Rows(table string) iter.Seq2[[]Value, error] {
	return func(yield func([]Value, error) bool) {
		root, err := db.rootPage(table)
		if err == nil {
			err = db.scan(root, func(row []Value) bool { return yield(row, nil) })
		}
		if err != nil {
			yield(nil, fmt.Errorf("table %s: %w", table, err))
		}
	}
}

func (db *DB) rootPage(table string) (root uint32, err error) {
	const schemaPage, kind, name, page = 1, 0, 1, 3
	err = db.scan(schemaPage, func(row []Value) bool {
		if len(row) > page && row[kind].Text == "table" && row[name].Text == table {
			root = uint32(row[page].Int)
		}
		return root == 0
	})
	if err == nil && root == 0 {
		return 0, ErrNoTable
	}
	return root, err
}
