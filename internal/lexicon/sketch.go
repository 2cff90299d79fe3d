package lexicon

import (
	"math"

	"github.com/heed-project/heed/internal/dot"
)

// Sketch is a vector in a quarter of the room, for comparing a text with very many.
type Sketch = dot.Row

// sketchUnit is what 1 becomes. Few texts have a dimension beyond a half, where a byte ends.
const sketchUnit = 254

// SketchCosine converts the product of two sketches.
const SketchCosine = 1.0 / (sketchUnit * sketchUnit)

// SketchOf is Embed, rounded.
func SketchOf(text string) (sketch Sketch) {
	for i, value := range Embed(text) {
		sketch[i] = byte(int8(min(max(math.Floor(float64(value*sketchUnit)+0.5), -math.MaxInt8), math.MaxInt8)))
	}
	return sketch
}

// comparedWords bounds the work on a long text.
const comparedWords = 40

// Probe holds a text's words, to find the closest in other texts. It is not for concurrent use.
type Probe struct {
	rows    []dot.Row
	factors []float32
}

// NewProbe returns the probe for a text.
func NewProbe(text string) *Probe {
	p := &Probe{}
	table(embedded).scan(text, func(_, _ int, e entry) {
		if len(p.rows) < comparedWords {
			p.rows, p.factors = append(p.rows, e.row()), append(p.factors, e.weight()*e.scale())
		}
	})
	return p
}

// Nearest is how close the closest pair of telling words is: one word, such as "ferry" for "boats", can be enough.
func (p *Probe) Nearest(text string) (best float32) {
	var products [comparedWords]int32
	compared := 0
	table(embedded).scan(text, func(_, _ int, e entry) {
		if compared++; compared > comparedWords || e.weight() <= best {
			return
		}
		row, factor := e.row(), e.weight()*e.scale()
		dot.Bytes(&row, p.rows, products[:])
		for i, own := range p.factors {
			if near := float32(factor*own) * float32(products[i]); near > best {
				best = near
			}
		}
	})
	return best
}
