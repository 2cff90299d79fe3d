// Command vectors rebuilds the word vectors that internal/lexicon embeds. Run it from the repository's root.
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/heed-project/heed/scripts/vectors/distil"
)

func main() {
	out := flag.String("out", distil.Path, "the file to write")
	flag.Parse()
	packed, err := distil.Build(context.Background())
	if err == nil {
		err = os.WriteFile(*out, packed, 0o600)
	}
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("wrote %d bytes to %s", len(packed), *out)
}
