package lexicon

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"github.com/heed-project/heed/internal/dot"
)

// Sketch is a vector in a quarter of the room, for comparing a text with very many.
type Sketch = dot.Row

// sketchUnit is what 1 becomes. Few texts have a dimension beyond a half, where a byte ends.
const sketchUnit = 254

// SketchCosine converts the product of two sketches.
const SketchCosine = 1.0 / (sketchUnit * sketchUnit)

// SketchOf is Embed, rounded.
func SketchOf(text string) Sketch { return new(Embed(text)).Sketch() }

// Sketch rounds a vector of unit length.
func (v *Vector) Sketch() (sketch Sketch) {
	for i, value := range v {
		sketch[i] = byte(min(max(int32(float32(value*sketchUnit)+1024.5)-1024, -math.MaxInt8), math.MaxInt8)) // rounded above zero, where a conversion goes down
	}
	return sketch
}

// Ref stands for a known word, in far less room than a Word.
type Ref uint32

func refOf(e entry) Ref {
	return Ref(uintptr(unsafe.Pointer(unsafe.StringData(string(e)))) - uintptr(unsafe.Pointer(unsafe.StringData(embedded))))
}

func (r Ref) entry() entry { return entry(embedded[r:][:entryBytes]) }

// Weight is that of the Word.
func (r Ref) Weight() float32 { return r.entry().weight() }

// AppendVector appends that of the Word.
func (r Ref) AppendVector(numbers []float32) []float32 {
	numbers = append(numbers, make([]float32, Dim)...)
	r.entry().addTo((*Vector)(numbers[len(numbers)-Dim:]), 1)
	return numbers
}

// EachRef is Words, with a Ref and the text of each.
func EachRef(text string, visit func(word string, ref Ref)) {
	table(embedded).scan(text, func(start, end int, e entry) { visit(text[start:end], refOf(e)) })
}

// Refs returns a text's first known words, for a Probe.
func Refs(text string) []Ref {
	refs := make([]Ref, 0, comparedWords)
	EachRef(text, func(_ string, ref Ref) {
		if len(refs) < comparedWords {
			refs = append(refs, ref)
		}
	})
	// The most telling first, so that a Probe can stop early.
	slices.SortStableFunc(refs, func(a, b Ref) int { return cmp.Compare(b.Weight(), a.Weight()) })
	return slices.Clone(refs)
}

// comparedWords bounds the work on a long text.
const comparedWords = 40

// Probe holds a text's words, to find the closest in other texts.
type Probe struct {
	rows    []dot.Row
	factors []float32
}

// NewProbe returns the probe for a text's Refs.
func NewProbe(refs []Ref) *Probe {
	p := &Probe{}
	for _, ref := range refs {
		e := ref.entry()
		p.rows, p.factors = append(p.rows, e.row()), append(p.factors, e.weight()*e.scale())
	}
	return p
}

// Nearest is how close the closest pair of telling words is: one word, such as "ferry" for "boats", can be enough.
func (p *Probe) Nearest(refs []Ref) (best float32) {
	var products [comparedWords]int32
	for _, ref := range refs {
		e := ref.entry()
		if e.weight() <= best {
			break
		}
		row, factor := e.row(), e.weight()*e.scale()
		dot.Bytes(&row, p.rows, products[:])
		for i, own := range p.factors {
			if near := float32(factor*own) * float32(products[i]); near > best {
				best = near
			}
		}
	}
	return best
}
