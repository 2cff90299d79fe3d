package encoder

import (
	"math"

	"github.com/heed-project/heed/pkg/encoder/internal/kernel"
)

type bert struct {
	config
	words, positions, segments kernel.Matrix
	inputNorm                  norm
	layers                     []layer
}

type layer struct {
	project, merge, widen, narrow kernel.Linear
	attentionNorm, outputNorm     norm
}

type norm struct {
	gain, bias []float32
	epsilon    float64
}

// addTo adds each row of update to states, and normalises it.
func (n norm) addTo(states, update kernel.Matrix, rows int) {
	for row := range rows {
		kernel.AddAndNormalize(states.Row(row, len(n.gain)), update.Row(row, len(n.gain)), n.gain, n.bias, n.epsilon)
	}
}

// workspace holds one batch: a row for each token, with the texts end to end and no padding between them.
type workspace struct {
	states, update, projected, context, inner kernel.Matrix
	keys, scores                              kernel.Matrix // For one head of one text.
	scratch                                   kernel.Scratch
}

func newWorkspace(c config) *workspace {
	matrix := func(rows, columns int) kernel.Matrix {
		return kernel.Matrix{Data: make([]float32, rows*columns), Stride: columns}
	}
	rows := max(batchTokens, c.longestText) + kernel.TileRows
	longest := kernel.RoundUp(c.longestText, kernel.TileColumns)
	return &workspace{
		states: matrix(rows, c.Width), update: matrix(rows, c.Width), context: matrix(rows, c.Width),
		projected: matrix(rows, 3*c.Width), inner: matrix(rows, c.InnerWidth),
		keys: matrix(c.Width/c.Heads, longest), scores: matrix(longest+kernel.TileRows, longest),
	}
}

// embed fills vectors from the tokens of one batch.
func (b *bert) embed(vectors [][]float32, texts [][]int32, w *workspace) {
	rows := 0
	for _, tokens := range texts {
		for position, id := range tokens {
			state := w.states.Row(rows, b.Width)
			copy(state, b.words.Row(int(id), b.Width))
			addState(state, b.segments.Row(0, b.Width))
			b.inputNorm.addTo(w.states.At(rows, 0), b.positions.At(position, 0), 1)
			rows++
		}
	}
	if rows > 0 {
		for _, l := range b.layers {
			b.transform(l, texts, rows, w)
		}
	}
	first := 0
	for i, tokens := range texts {
		vectors[i] = b.pool.over(w.states.At(first, 0), len(tokens))
		first += len(tokens)
	}
}

func (b *bert) transform(l layer, texts [][]int32, rows int, w *workspace) {
	l.project.Apply(w.projected, w.states, rows, &w.scratch)
	first := 0
	for _, tokens := range texts {
		b.attend(w.context.At(first, 0), w.projected.At(first, 0), len(tokens), w)
		first += len(tokens)
	}
	l.merge.Apply(w.update, w.context, rows, &w.scratch)
	l.attentionNorm.addTo(w.states, w.update, rows)

	l.widen.Apply(w.inner, w.states, rows, &w.scratch)
	kernel.GELU(w.inner.Data[:rows*b.InnerWidth])
	l.narrow.Apply(w.update, w.inner, rows, &w.scratch)
	l.outputNorm.addTo(w.states, w.update, rows)
}

// attend runs self-attention over one text. Its last tile spills into the rows of the
// next text, so the texts of a batch must go in order.
func (b *bert) attend(context, projected kernel.Matrix, tokens int, w *workspace) {
	size := b.Width / b.Heads
	scale := float32(1 / math.Sqrt(float64(size)))
	for head := 0; head < b.Width && tokens > 0; head += size {
		queries, keys, values := projected.At(0, head), projected.At(0, b.Width+head), projected.At(0, 2*b.Width+head)
		for token := range tokens {
			for i, value := range keys.Row(token, size) {
				w.keys.Data[i*w.keys.Stride+token] = value
			}
		}
		kernel.Multiply(w.scores, queries, w.keys, tokens, size, tokens)
		for token := range tokens {
			kernel.Softmax(w.scores.Row(token, tokens), scale)
		}
		kernel.Multiply(context.At(0, head), w.scores, values, tokens, tokens, size)
	}
}
