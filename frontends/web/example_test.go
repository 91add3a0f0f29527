package web_test

import (
	"context"
	"log"
	"net/http"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/web"
)

func Example() {
	games := web.New(func(ctx context.Context, d guessing.Dialog) error {
		_, err := guessing.Play(ctx, d, nil)
		return err
	}, web.Options{Numeric: true})
	defer games.Close()
	http.Handle("/guess", games)
	log.Print(http.ListenAndServe("localhost:8080", nil))
}
