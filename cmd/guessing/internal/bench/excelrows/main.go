// Excelrows is the baseline for reading a workbook: it has excelize read every row, and discards
// them.
package main

import (
	"log"
	"os"

	"github.com/xuri/excelize/v2"
)

func main() {
	book, err := excelize.OpenReader(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	rows, err := book.Rows(book.GetSheetName(0))
	for err == nil && rows.Next() {
		_, err = rows.Columns()
	}
	if err == nil {
		err = book.Close()
	}
	if err != nil {
		log.Fatal(err)
	}
}
