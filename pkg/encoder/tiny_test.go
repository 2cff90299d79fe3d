package encoder_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

const (
	tinyWidth, tinyInner, tinyHeads, tinyLayers = 32, 48, 2, 2
	tinyVocabulary, tinyPositions               = 9, 40
)

// tiny is a BERT with random weights, as the files of a folder and as plain numbers.
type tiny struct {
	files   map[string]string
	tensors map[string][]float32
}

func newTiny(seed uint64) tiny {
	model := tiny{tensors: map[string][]float32{}, files: map[string]string{
		"config.json": fmt.Sprintf(`{"model_type": "bert", "hidden_act": "gelu", "hidden_size": %d, "intermediate_size": %d,
			"num_attention_heads": %d, "num_hidden_layers": %d, "vocab_size": %d, "max_position_embeddings": %d}`,
			tinyWidth, tinyInner, tinyHeads, tinyLayers, tinyVocabulary, tinyPositions),
		"modules.json":              `[{"type": "models.Transformer"}, {"type": "models.Pooling"}]`,
		"sentence_bert_config.json": `{"max_seq_length": 35, "do_lower_case": true}`,
		"1_Pooling/config.json":     `{"pooling_mode_mean_tokens": true, "pooling_mode_cls_token": false}`,
		"tokenizer.json": `{"pre_tokenizer": {"type": "BertPreTokenizer"},
			"post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
			"model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 20,
			"vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "no": 3, "nut": 4, "##s": 5, "tea": 6, "please": 7, ",": 8}}}`,
	}}
	random, header := rand.New(rand.NewPCG(seed, 0)), map[string]any{}
	var data []byte
	add := func(name string, shape ...int) {
		count, start := 1, len(data)
		for _, size := range shape {
			count *= size
		}
		for range count {
			value := float32(random.NormFloat64() / 2)
			model.tensors[name] = append(model.tensors[name], value)
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(value))
		}
		header[name] = map[string]any{"dtype": "F32", "shape": shape, "data_offsets": []int{start, len(data)}}
	}
	addLayer := func(name string, shape ...int) {
		add(name+".weight", shape...)
		add(name+".bias", shape[0])
	}
	add("embeddings.word_embeddings.weight", tinyVocabulary, tinyWidth)
	add("embeddings.position_embeddings.weight", tinyPositions, tinyWidth)
	add("embeddings.token_type_embeddings.weight", 2, tinyWidth)
	addLayer("embeddings.LayerNorm", tinyWidth)
	for i := range tinyLayers {
		at := fmt.Sprintf("encoder.layer.%d.", i)
		for _, name := range []string{"self.query", "self.key", "self.value", "output.dense"} {
			addLayer(at+"attention."+name, tinyWidth, tinyWidth)
		}
		addLayer(at+"attention.output.LayerNorm", tinyWidth)
		addLayer(at+"intermediate.dense", tinyInner, tinyWidth)
		addLayer(at+"output.dense", tinyWidth, tinyInner)
		addLayer(at+"output.LayerNorm", tinyWidth)
	}
	head, _ := json.Marshal(header)
	model.files["model.safetensors"] = string(binary.LittleEndian.AppendUint64(nil, uint64(len(head)))) + string(head) + string(data)
	return model
}

func (m tiny) write(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "tiny")
	if err := os.MkdirAll(filepath.Join(dir, "1_Pooling"), 0o750); err != nil {
		t.Fatal(err)
	}
	for name, content := range m.files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// states is the forward pass as the textbook has it, in float64.
func (m tiny) states(tokens []int32) [][]float64 {
	states := make([][]float64, len(tokens))
	for t, id := range tokens {
		sum := make([]float64, tinyWidth)
		for table, row := range map[string]int{"word": int(id), "position": t, "token_type": 0} {
			for i := range sum {
				sum[i] += float64(m.tensors["embeddings."+table+"_embeddings.weight"][row*tinyWidth+i])
			}
		}
		states[t] = m.norm("embeddings.LayerNorm", sum, make([]float64, tinyWidth))
	}
	for layer := range tinyLayers {
		at := fmt.Sprintf("encoder.layer.%d.", layer)
		for t, context := range m.attend(at+"attention.self.", states) {
			state := m.norm(at+"attention.output.LayerNorm", states[t], m.dense(at+"attention.output.dense", context))
			inner := m.dense(at+"intermediate.dense", state)
			for i, x := range inner {
				inner[i] = x * (1 + math.Erf(x/math.Sqrt2)) / 2
			}
			states[t] = m.norm(at+"output.LayerNorm", state, m.dense(at+"output.dense", inner))
		}
	}
	return states
}

func (m tiny) attend(at string, states [][]float64) (contexts [][]float64) {
	const size = tinyWidth / tinyHeads
	for _, state := range states {
		query, context := m.dense(at+"query", state), make([]float64, tinyWidth)
		var totals [tinyHeads]float64
		for _, other := range states {
			key, value := m.dense(at+"key", other), m.dense(at+"value", other)
			for head := range tinyHeads {
				score := 0.0
				for i := head * size; i < (head+1)*size; i++ {
					score += query[i] * key[i] / math.Sqrt(size)
				}
				totals[head] += math.Exp(score)
				for i := head * size; i < (head+1)*size; i++ {
					context[i] += math.Exp(score) * value[i]
				}
			}
		}
		for i := range context {
			context[i] /= totals[i/size]
		}
		contexts = append(contexts, context)
	}
	return contexts
}

func (m tiny) dense(name string, in []float64) (out []float64) {
	weights := m.tensors[name+".weight"]
	for row, bias := range m.tensors[name+".bias"] {
		sum := float64(bias)
		for i, x := range in {
			sum += x * float64(weights[row*len(in)+i])
		}
		out = append(out, sum)
	}
	return out
}

func (m tiny) norm(name string, a, b []float64) (out []float64) {
	var mean, variance float64
	for i := range a {
		mean += (a[i] + b[i]) / tinyWidth
	}
	for i := range a {
		variance += (a[i] + b[i] - mean) * (a[i] + b[i] - mean) / tinyWidth
	}
	for i := range a {
		out = append(out, (a[i]+b[i]-mean)/math.Sqrt(variance)*float64(m.tensors[name+".weight"][i])+float64(m.tensors[name+".bias"][i]))
	}
	return out
}
