// Csvjson is the baseline for reading a deck: encoding/csv into encoding/json.
package main

import (
	"encoding/csv"
	"encoding/json"
	"log"
	"os"
)

type pair struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

func main() {
	records, err := csv.NewReader(os.Stdin).ReadAll()
	if err != nil {
		log.Fatal(err)
	}
	pairs := make([]pair, len(records))
	for i, record := range records {
		pairs[i] = pair{record[0], record[1]}
	}
	if err := json.NewEncoder(os.Stdout).Encode(map[string][]pair{"pairs": pairs}); err != nil {
		log.Fatal(err)
	}
}
