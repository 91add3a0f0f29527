package sqlite

import "errors"

// A Value is a whole number, or a text or blob. NULL and real numbers are zero.
type Value struct {
	Int  int64
	Text string
}

const maxColumns = 32767 // as in SQLite itself

var errBadRecord = errors.New("a row is garbled")

// appendValues decodes a record: the length of its header, a type for each
// column, and then the values.
func appendValues(row []Value, record string) ([]Value, error) {
	headerLength, rest := varint(record)
	typesStart := int64(len(record) - len(rest))
	if headerLength < typesStart || headerLength > int64(len(record)) {
		return nil, errBadRecord
	}
	for types, body := record[typesStart:headerLength], record[headerLength:]; types != ""; {
		var serialType int64
		serialType, types = varint(types)
		if serialType < 0 || width(serialType) > int64(len(body)) || len(row) == maxColumns {
			return nil, errBadRecord
		}
		row = append(row, decode(serialType, body[:width(serialType)]))
		body = body[width(serialType):]
	}
	return row, nil
}

// The serial types that are not whole numbers of some width.
const (
	float     = 7
	one       = 9
	firstText = 12 // or blob
)

func width(serialType int64) int64 {
	if serialType >= firstText {
		return (serialType - firstText) / 2
	}
	return [firstText]int64{0, 1, 2, 3, 4, 6, 8, 8}[serialType]
}

func decode(serialType int64, data string) Value {
	switch {
	case serialType >= firstText:
		return Value{Text: data}
	case serialType == one:
		return Value{Int: 1}
	case serialType == float || data == "":
		return Value{}
	}
	n := int64(int8(data[0]))
	for _, b := range []byte(data[1:]) {
		n = n<<8 | int64(b)
	}
	return Value{Int: n}
}

// varint takes a number of up to nine bytes off data. It is -1 if data ends first.
func varint[T string | []byte](data T) (n int64, rest T) {
	for i := range len(data) {
		if i == 8 {
			return n<<8 | int64(data[i]), data[i+1:]
		}
		n = n<<7 | int64(data[i]&0x7f)
		if data[i] < 0x80 {
			return n, data[i+1:]
		}
	}
	return -1, data[len(data):]
}

// firstIsNull reports whether the first column of a record is NULL. The record must have a
// column.
func firstIsNull(record string) bool {
	_, types := varint(record)
	return types[0] == 0
}
