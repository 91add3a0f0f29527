package sqlite

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
)

// The kinds of page.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

const (
	maxDepth  = 20 // as in SQLite itself
	maxRecord = 64 << 20
)

var (
	errStopped = errors.New("stopped") // the caller has stopped the walk
	errTangled = errors.New("its pages refer to each other")
	errBadCell = errors.New("a row does not fit its page")
)

// A walk goes through one tree. An undamaged tree uses each page and each byte once. If a walk
// reads more pages or bytes than the file has, the tree has a cycle.
type walk struct {
	*DB
	pagesLeft, bytesLeft int64
	row                  []Value
	buffers              [maxDepth + 2][]byte // a page for each depth, and one for overflow
	visit                func([]Value) bool
}

func (db *DB) scan(root uint32, visit func([]Value) bool) error {
	w := walk{DB: db, pagesLeft: db.size / int64(db.pageSize), bytesLeft: db.size, visit: visit}
	if err := w.tree(root, 0); !errors.Is(err, errStopped) {
		return err
	}
	return nil
}

func (w *walk) page(number uint32, buffer int) ([]byte, error) {
	w.pagesLeft--
	if w.pagesLeft < 0 {
		return nil, errTangled
	}
	if w.buffers[buffer] == nil {
		w.buffers[buffer] = make([]byte, w.usable)
	}
	page := w.buffers[buffer]
	if n, _ := w.file.ReadAt(page, (int64(number)-1)*int64(w.pageSize)); n < len(page) {
		return nil, fmt.Errorf("page %d is missing", number)
	}
	return page, nil
}

func (w *walk) tree(number uint32, depth int) error {
	if depth > maxDepth {
		return errTangled
	}
	page, err := w.page(number, depth)
	if err != nil {
		return err
	}
	header := page
	if number == 1 {
		header = page[headerSize:]
	}
	kind := header[0]
	cells := int(binary.BigEndian.Uint16(header[3:]))
	pointers := header[8:]
	interior := kind == indexInterior || kind == tableInterior
	if interior {
		pointers = header[12:]
	}
	if !interior && kind != indexLeaf && kind != tableLeaf || 2*cells > len(pointers) {
		return fmt.Errorf("page %d is no part of a table", number)
	}
	for i := range cells {
		at := int(binary.BigEndian.Uint16(pointers[2*i:]))
		if at+4 > len(page) {
			return errBadCell
		}
		cell := page[at:]
		if interior {
			err = w.tree(binary.BigEndian.Uint32(cell), depth+1)
			cell = cell[4:]
		}
		if err == nil && kind != tableInterior {
			err = w.cell(cell, kind)
		}
		if err != nil {
			return err
		}
	}
	if interior {
		return w.tree(binary.BigEndian.Uint32(header[8:]), depth+1)
	}
	return nil
}

func (w *walk) cell(cell []byte, kind byte) error {
	size, cell := varint(cell)
	var rowid int64
	if kind == tableLeaf {
		rowid, cell = varint(cell)
	}
	if size < 1 || size > w.bytesLeft {
		return errBadCell
	}
	if size > maxRecord {
		return errors.New("a row is over 64 MiB")
	}
	w.bytesLeft -= size
	record, err := w.payload(cell, int(size), w.onPage(int(size), kind))
	if err != nil {
		return err
	}
	w.row, err = appendValues(w.row[:0], record)
	if err != nil {
		return err
	}
	if len(w.row) > 0 && w.row[0] == (Value{}) && firstIsNull(record) {
		w.row[0].Int = rowid
	}
	if !w.visit(w.row) {
		return errStopped
	}
	return nil
}

// onPage returns how much of a payload stands in its cell.
func (db *DB) onPage(size int, kind byte) int {
	least := (db.usable-12)*32/255 - 23
	most := (db.usable-12)*64/255 - 23
	if kind == tableLeaf {
		most = db.usable - 35
	}
	if size <= most {
		return size
	}
	if fillsPages := least + (size-least)%(db.usable-4); fillsPages <= most {
		return fillsPages
	}
	return least
}

// payload joins the start of cell with its chain of overflow pages.
func (w *walk) payload(cell []byte, size, onPage int) (string, error) {
	if onPage > len(cell) || onPage < size && onPage+4 > len(cell) {
		return "", errBadCell
	}
	var payload strings.Builder
	payload.Grow(size)
	payload.Write(cell[:onPage])
	for next := cell[onPage:]; payload.Len() < size; {
		page, err := w.page(binary.BigEndian.Uint32(next), maxDepth+1)
		if err != nil {
			return "", err
		}
		payload.Write(page[4:min(len(page), 4+size-payload.Len())])
		next = page
	}
	return payload.String(), nil
}
