package main

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/heed-project/heed/pkg/encoder"
)

// vectors gives the encoder's vectors, and keeps them beside the model, since they take most of a run's time.
type vectors struct {
	encoder *encoder.Encoder
	file    string
	known   map[string][]float32
}

func openVectors() (*vectors, error) {
	dir, err := encoder.Dir(encoder.DefaultModel)
	if err != nil {
		return nil, err
	}
	v := &vectors{file: filepath.Join(filepath.Dir(dir), "training-vectors.gob"), known: map[string][]float32{}}
	if v.encoder, err = encoder.Open(dir); err != nil {
		return nil, fmt.Errorf("%w; run `heed model pull` first", err)
	}
	file, err := os.Open(v.file)
	if errors.Is(err, fs.ErrNotExist) {
		return v, nil
	} else if err != nil {
		return nil, err
	}
	return v, errors.Join(gob.NewDecoder(file).Decode(&v.known), file.Close())
}

// learn computes the vectors that are missing.
func (v *vectors) learn(texts []string) error {
	texts = slices.DeleteFunc(texts, func(text string) bool { return v.known[text] != nil })
	if slices.Sort(texts); len(texts) == 0 {
		return nil
	}
	for batch := range slices.Chunk(slices.Compact(texts), 256) {
		for i, vector := range v.encoder.Embed(batch) {
			v.known[batch[i]] = vector
		}
	}
	file, err := os.Create(v.file)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(v.known), file.Close())
}

func (v *vectors) of(text string) []float32 { return v.known[text] }
