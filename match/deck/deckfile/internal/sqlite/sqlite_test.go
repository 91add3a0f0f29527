package sqlite_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck/deckfile/internal/sqlite"
)

// dump prints a table of a number and a text as the sqlite3 program does.
func dump(file []byte, table string) (string, error) {
	db, err := sqlite.Open(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return "", err
	}
	var out strings.Builder
	for row, err := range db.Rows(table) {
		if err != nil {
			return "", err
		}
		if len(row) >= 2 {
			fmt.Fprintf(&out, "%d|%s\n", row[0].Int, row[1].Text)
		}
	}
	return out.String(), nil
}

// fill makes numbers of every width and texts of every length up to longest,
// and then deletes and lengthens some rows.
func fill(rows, longest int) string {
	return fmt.Sprintf(`
		with recursive i(n) as (select 0 union all select n+1 from i where n < %d)
		insert into t select (1 - n%%2*2) * (n + (n%%5 = 4) * (1 << n%%63)), substr(n || 'ä' || replace(hex(zeroblob(n*37 %% %d / 4)), '0', n%%97), 1, n*37 %% %[2]d) from i;
		delete from t where n%%7 = 3 or n between 100 and 400;
		update t set s = s || s where n%%11 = 5;
		`, rows, longest)
}

func TestAgreesWithSQLite(t *testing.T) {
	for _, pageSize := range []int{512, 1024, 4096, 65536} {
		for name, shape := range map[string]struct{ create, order string }{
			"rowid":         {"create table t (n, s);", "rowid"},
			"without rowid": {"create table t (n, s, primary key (n, s)) without rowid;", "n, s"},
			"auto vacuum":   {"pragma auto_vacuum=full; create table t (n, s); create index x on t (s);", "rowid"},
			"reserved, WAL": {".filectrl reserve_bytes 24\ncreate table t (n, s); vacuum; pragma journal_mode=wal;", "rowid"},
		} {
			for contents, rows := range map[string]string{"deep": fill(30_000, 40), "overflow": fill(1200, 3*min(pageSize, 16384))} {
				t.Run(fmt.Sprint(pageSize, " ", name, " ", contents), func(t *testing.T) {
					script := fmt.Sprintf("pragma page_size=%d;\n%s\n%s\nselect 'rows'; select n, s from t order by %s;", pageSize, shape.create, rows, shape.order)
					file, output := deckgen.SQLite(t, script)
					_, want, _ := strings.Cut(output, "rows\n")
					if got, err := dump(file, "t"); got != want || len(want) < 10_000 {
						t.Errorf("got %d bytes of rows and %v, want %d bytes", len(got), err, len(want))
					}
				})
			}
		}
	}
}

// small has 512-byte pages, a table t of two levels with overflow, and a table k
// WITHOUT ROWID.
func small(tb testing.TB) []byte {
	tb.Helper()
	file, err := os.ReadFile("testdata/small.db")
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func TestDamage(t *testing.T) {
	const rootOfT = 512
	if _, err := dump(small(t), "none"); !errors.Is(err, sqlite.ErrNoTable) {
		t.Errorf("a missing table: got %v", err)
	}
	for want, spoil := range map[string]func([]byte) []byte{
		"not a SQLite database": func(b []byte) []byte { return b[1:] },
		"pages of 513":          func(b []byte) []byte { b[17] = 1; return b },
		"not in UTF-8":          func(b []byte) []byte { b[59] = 2; return b },
		"is missing":            func(b []byte) []byte { return b[:3*512] },
		"no part of a table":    func(b []byte) []byte { b[rootOfT] = 0; return b },
		"refer to each other":   func(b []byte) []byte { binary.BigEndian.PutUint32(b[rootOfT+8:], 2); return b },
	} {
		if _, err := dump(spoil(small(t)), "t"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRows(f *testing.F) {
	f.Add(small(f))
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, table := range []string{"t", "k"} {
			if rows, _ := dump(file, table); len(rows) > 10*len(file) {
				t.Fatalf("%d bytes hold %d bytes of rows", len(file), len(rows))
			}
		}
	})
}
