package encoder

import (
	"fmt"
	"slices"

	"github.com/heed-project/heed/pkg/encoder/internal/kernel"
	"github.com/heed-project/heed/pkg/encoder/internal/safetensors"
)

// loader reads tensors by name, and keeps the first error.
type loader struct {
	file     *safetensors.File
	config   config
	prefix   string
	quantize bool
	err      error
}

func loadBERT(file *safetensors.File, c config, quantize bool) (*bert, error) {
	l := &loader{file: file, config: c, quantize: quantize}
	const wordTable = "embeddings.word_embeddings.weight"
	if file.Has("bert." + wordTable) {
		l.prefix = "bert."
	}
	model := &bert{
		config:    c,
		words:     l.table(wordTable, c.Vocabulary),
		positions: l.table("embeddings.position_embeddings.weight", c.Positions),
		segments:  l.table("embeddings.token_type_embeddings.weight", c.Segments),
		inputNorm: l.norm("embeddings.LayerNorm"),
	}
	for i := 0; i < c.Layers && l.err == nil; i++ {
		at := fmt.Sprintf("encoder.layer.%d.", i)
		self := at + "attention.self."
		model.layers = append(model.layers, layer{
			project:       l.linear(c.Width, c.Width, self+"query", self+"key", self+"value"),
			merge:         l.linear(c.Width, c.Width, at+"attention.output.dense"),
			attentionNorm: l.norm(at + "attention.output.LayerNorm"),
			widen:         l.linear(c.InnerWidth, c.Width, at+"intermediate.dense"),
			narrow:        l.linear(c.Width, c.InnerWidth, at+"output.dense"),
			outputNorm:    l.norm(at + "output.LayerNorm"),
		})
	}
	return model, l.err
}

func (l *loader) floats(name string, shape ...int) (values []float32) {
	if l.err == nil {
		values, l.err = l.file.Floats(l.prefix+name, shape...)
	}
	return values
}

func (l *loader) table(name string, rows int) kernel.Matrix {
	return kernel.Matrix{Data: l.floats(name, rows, l.config.Width), Stride: l.config.Width}
}

func (l *loader) norm(name string) norm {
	return norm{
		gain:    slices.Clone(l.floats(name+".weight", l.config.Width)),
		bias:    slices.Clone(l.floats(name+".bias", l.config.Width)),
		epsilon: l.config.Epsilon,
	}
}

// linear joins dense layers that share their input into one, with their outputs side by side.
func (l *loader) linear(outputs, inputs int, names ...string) kernel.Linear {
	weights, bias := l.floats(names[0]+".weight", outputs, inputs), l.floats(names[0]+".bias", outputs)
	for _, name := range names[1:] {
		weights = slices.Concat(weights, l.floats(name+".weight", outputs, inputs))
		bias = slices.Concat(bias, l.floats(name+".bias", outputs))
	}
	if l.err != nil {
		return nil
	}
	return kernel.NewLinear(weights, bias, l.quantize)
}
