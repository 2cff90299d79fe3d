// Command encoder serves pkg/encoder to compare.py: a JSON request on each line of
// its input, and a JSON answer on each line of its output.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"time"

	"github.com/heed-project/heed/pkg/encoder"
)

type request struct {
	Texts    []string `json:"texts"`
	TimeOnly bool     `json:"time_only"`
}

type answer struct {
	Seconds float64     `json:"seconds"`
	Tokens  [][]int32   `json:"tokens,omitempty"`
	Vectors [][]float32 `json:"vectors,omitempty"`
}

func main() {
	model := flag.String("model", encoder.DefaultModel, "the model, pulled if it is not in the cache")
	exact := flag.Bool("float32", false, "keep the weights in float32")
	flag.Parse()
	open := encoder.Open
	if *exact {
		open = encoder.OpenFloat32
	}
	if err := serve(*model, open); err != nil {
		log.Fatal(err)
	}
}

func serve(name string, open func(dir string) (*encoder.Encoder, error)) error {
	dir, err := encoder.Dir(name)
	if err != nil {
		return err
	}
	model, err := open(dir)
	if err != nil {
		if err := encoder.Pull(context.Background(), name, dir, nil); err != nil {
			return err
		}
		if model, err = open(dir); err != nil {
			return err
		}
	}
	defer func() { _ = model.Close() }()
	for in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout); ; {
		var asked request
		if err := in.Decode(&asked); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := out.Encode(respond(model, asked)); err != nil {
			return err
		}
	}
}

func respond(model *encoder.Encoder, asked request) answer {
	start := time.Now()
	vectors := model.Embed(asked.Texts)
	result := answer{Seconds: time.Since(start).Seconds()}
	if !asked.TimeOnly {
		result.Vectors = vectors
		for _, text := range asked.Texts {
			result.Tokens = append(result.Tokens, model.Tokens(text))
		}
	}
	return result
}
