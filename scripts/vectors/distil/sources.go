package distil

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/pkg/encoder"
)

// source pins a model by the SHA-256 of its files, so that a change upstream cannot pass unseen.
type source struct{ model, tokenizer, weights string }

var (
	englishTeacher = source{
		"sentence-transformers/all-MiniLM-L6-v2",
		"be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
		"53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
	}
	multilingualTeacher = source{
		"sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
		"2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
		"eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
	}
	// webVocabulary has everyday words that the teachers' books and encyclopaedias lack.
	webVocabulary = source{
		model:     "openai-community/gpt2",
		tokenizer: "8414cab924d8b9b33013f0d221c5862f365ee9be39c5c2bfae8a5a9e970478a6",
	}
)

// sources holds the teachers, and each tokenizer's pieces with the most frequent first.
type sources struct {
	english, multilingual                        *encoder.Encoder
	englishPieces, multilingualPieces, webPieces []string
}

func openSources(ctx context.Context) (*sources, error) {
	var s sources
	var errs [5]error
	s.english, errs[0] = englishTeacher.open(ctx)
	s.multilingual, errs[1] = multilingualTeacher.open(ctx)
	s.englishPieces, errs[2] = englishTeacher.pieces(ctx)
	s.multilingualPieces, errs[3] = multilingualTeacher.pieces(ctx)
	s.webPieces, errs[4] = webVocabulary.pieces(ctx)
	if err := errors.Join(errs[:]...); err != nil {
		s.close()
		return nil, err
	}
	return &s, nil
}

func (s *sources) close() {
	for _, teacher := range []*encoder.Encoder{s.english, s.multilingual} {
		if teacher != nil {
			_ = teacher.Close()
		}
	}
}

func (s source) open(ctx context.Context) (*encoder.Encoder, error) {
	dir, err := encoder.Dir(s.model)
	if err != nil {
		return nil, err
	}
	pull := func() error { return encoder.Pull(ctx, s.model, dir, nil) }
	if _, err := readPinned(filepath.Join(dir, "model.safetensors"), s.weights, pull); err != nil {
		return nil, err
	}
	return encoder.Open(dir)
}

func (s source) pieces(ctx context.Context) ([]string, error) {
	dir, err := encoder.Dir(s.model)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "tokenizer.json")
	data, err := readPinned(path, s.tokenizer, func() error { return fetch(ctx, s.model, path) })
	if err != nil {
		return nil, err
	}
	return byFrequency(data)
}

// readPinned returns a file with the given SHA-256, and downloads it if the one at path differs.
func readPinned(path, checksum string, download func() error) ([]byte, error) {
	read := func() ([]byte, error) {
		data, err := os.ReadFile(path)
		if err == nil && fmt.Sprintf("%x", sha256.Sum256(data)) != checksum {
			err = fmt.Errorf("%s is not the pinned version", path)
		}
		return data, err
	}
	if data, err := read(); err == nil {
		return data, nil
	}
	if err := download(); err != nil {
		return nil, err
	}
	return read()
}

// fetch downloads one small file, which encoder.Pull does not do.
func fetch(ctx context.Context, model, path string) error {
	endpoint := strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, endpoint+"/"+model+"/resolve/main/"+filepath.Base(path), nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", request.URL.Redacted(), response.Status)
	}
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, data, 0o600))
}

// byFrequency orders the pieces of a tokenizer.json: by id, or by score for a Unigram model.
func byFrequency(tokenizer []byte) ([]string, error) {
	var file struct{ Model struct{ Vocab any } }
	if err := json.Unmarshal(tokenizer, &file); err != nil {
		return nil, err
	}
	rarity := map[string]float64{}
	switch vocabulary := file.Model.Vocab.(type) { // The files are pinned, so their shapes are known.
	case map[string]any:
		for piece, id := range vocabulary {
			rarity[piece] = id.(float64)
		}
	case []any:
		for _, pair := range vocabulary {
			rarity[pair.([]any)[0].(string)] = -pair.([]any)[1].(float64)
		}
	}
	return slices.SortedFunc(maps.Keys(rarity), func(a, b string) int {
		return cmp.Or(cmp.Compare(rarity[a], rarity[b]), strings.Compare(a, b))
	}), nil
}
