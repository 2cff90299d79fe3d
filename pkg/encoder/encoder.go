// Package encoder turns texts into vectors with a BERT-type sentence-transformers model, in Go and without cgo.
//
// [Pull] fetches a model into a folder, and [Open] loads one. The dot product of two vectors is their cosine.
package encoder

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/heed-project/heed/pkg/encoder/internal/safetensors"
	"github.com/heed-project/heed/pkg/encoder/internal/tokenizer"
)

// batchTokens keeps the activations of a batch within a core's cache.
const batchTokens = 144

// Encoder is a loaded model. It is safe for concurrent use.
type Encoder struct {
	name       string
	config     config
	tokenizer  *tokenizer.Tokenizer
	model      *bert
	workspaces sync.Pool

	closing sync.RWMutex // Held for reading while the mapped weights are in use.
	weights *safetensors.File
}

// Open loads the model in a folder, with int8 weights on processors where they are faster.
// If the folder or one of its files is missing, the error matches [fs.ErrNotExist].
func Open(dir string) (*Encoder, error) { return open(dir, true) }

// OpenFloat32 is like [Open], but keeps the weights at full precision on every processor.
func OpenFloat32(dir string) (*Encoder, error) { return open(dir, false) }

func open(dir string, quantize bool) (*Encoder, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	e := &Encoder{name: filepath.Base(absolute)}
	if err := e.load(dir, quantize); err != nil {
		return nil, errors.Join(fmt.Errorf("open the encoder in %s: %w", dir, err), e.Close())
	}
	e.workspaces.New = func() any { return newWorkspace(e.config) }
	return e, nil
}

func (e *Encoder) load(dir string, quantize bool) (err error) {
	if e.weights, err = safetensors.Open(filepath.Join(dir, weightsFile)); err != nil {
		return err
	}
	if e.config, err = readConfig(dir); err != nil {
		return err
	}
	var loading sync.WaitGroup
	var tokenizerErr error
	loading.Go(func() { e.tokenizer, tokenizerErr = readTokenizer(dir) })
	e.model, err = loadBERT(e.weights, e.config, quantize)
	loading.Wait()
	if err := errors.Join(err, tokenizerErr); err != nil {
		return err
	}
	if size := e.tokenizer.Size(); size > e.config.Vocabulary {
		return fmt.Errorf("the tokenizer has %d tokens, but the model only %d", size, e.config.Vocabulary)
	}
	e.weights.Evict() // The layers were copied; only the embeddings are still read from the file.
	return nil
}

func readTokenizer(dir string) (*tokenizer.Tokenizer, error) {
	data, err := os.ReadFile(filepath.Join(dir, tokenizerFile))
	if err != nil {
		return nil, err
	}
	parsed, err := tokenizer.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tokenizerFile, err)
	}
	return parsed, nil
}

// Name is the name of the model's folder.
func (e *Encoder) Name() string { return e.name }

// Tokens returns the ids that the model sees. A text is cut at the model's limit, 128 tokens for [DefaultModel].
func (e *Encoder) Tokens(text string) []int32 {
	if e.config.lowercase {
		text = strings.ToLower(text)
	}
	return e.tokenizer.Encode(strings.TrimSpace(text), e.config.longestText)
}

// Embed returns a vector of unit length for each text, using up to GOMAXPROCS cores.
// A text's vector is the same, bit for bit, in any batch. After Close every vector is nil.
func (e *Encoder) Embed(texts []string) [][]float32 {
	vectors := make([][]float32, len(texts))
	e.closing.RLock()
	defer e.closing.RUnlock()
	if e.weights == nil {
		return vectors
	}
	tokens := make([][]int32, len(texts))
	for i, text := range texts {
		tokens[i] = e.Tokens(text)
	}
	cores := runtime.GOMAXPROCS(0)
	edges := batchEdges(tokens, cores)
	var taken atomic.Int64
	work := func() {
		space := e.workspaces.Get().(*workspace)
		defer e.workspaces.Put(space)
		for batch := int(taken.Add(1)); batch < len(edges); batch = int(taken.Add(1)) {
			from, to := edges[batch-1], edges[batch]
			e.model.embed(vectors[from:to], tokens[from:to], space)
		}
	}
	var helpers sync.WaitGroup
	for range min(cores, len(edges)-1) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
	return vectors
}

// batchEdges cuts the texts into runs that fit a workspace, and into enough of them for every core.
func batchEdges(texts [][]int32, cores int) []int {
	total := 0
	for _, tokens := range texts {
		total += len(tokens)
	}
	share := total/cores + 1
	edges, size := []int{0}, 0
	for i, tokens := range texts {
		if size > 0 && (size+len(tokens) > batchTokens || size+len(tokens)/2 >= share) {
			edges, size = append(edges, i), 0
		}
		size += len(tokens)
	}
	return append(edges, len(texts))
}

// Close waits for running calls and releases the model's file. It may be called more than once.
func (e *Encoder) Close() error {
	e.closing.Lock()
	defer e.closing.Unlock()
	weights := e.weights
	if weights == nil {
		return nil
	}
	e.weights, e.model = nil, nil
	return weights.Close()
}
