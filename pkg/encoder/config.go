package encoder

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/heed-project/heed/pkg/encoder/internal/kernel"
)

// The files of a model's folder.
const (
	configFile    = "config.json"
	modulesFile   = "modules.json"
	sentenceFile  = "sentence_bert_config.json"
	poolingFile   = "1_Pooling/config.json"
	tokenizerFile = "tokenizer.json"
	weightsFile   = "model.safetensors"
)

type config struct {
	Type         string  `json:"model_type"`
	Activation   string  `json:"hidden_act"`
	PositionType string  `json:"position_embedding_type"`
	Width        int     `json:"hidden_size"`
	InnerWidth   int     `json:"intermediate_size"`
	Heads        int     `json:"num_attention_heads"`
	Layers       int     `json:"num_hidden_layers"`
	Positions    int     `json:"max_position_embeddings"`
	Segments     int     `json:"type_vocab_size"`
	Vocabulary   int     `json:"vocab_size"`
	Epsilon      float64 `json:"layer_norm_eps"`

	longestText int
	lowercase   bool
	pool        pooling
}

func readConfig(dir string) (config, error) {
	c := config{Activation: "gelu", PositionType: "absolute", Segments: 2, Epsilon: 1e-12}
	if err := readJSON(dir, configFile, &c); err != nil {
		return c, err
	}
	if err := errors.Join(c.check(), checkModules(dir)); err != nil {
		return c, err
	}
	var sentence struct {
		Longest   uint16 `json:"max_seq_length"`
		Lowercase bool   `json:"do_lower_case"`
	}
	if err := readJSON(dir, sentenceFile, &sentence); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return c, err
	}
	c.longestText, c.lowercase = min(cmp.Or(int(sentence.Longest), c.Positions), c.Positions), sentence.Lowercase
	var err error
	c.pool, err = readPooling(dir)
	return c, err
}

func (c config) check() error {
	switch {
	case c.Type != "bert":
		return fmt.Errorf("model type %q is not supported, only bert", c.Type)
	case c.Activation != "gelu":
		return fmt.Errorf("activation %q is not supported, only gelu", c.Activation)
	case c.PositionType != "absolute":
		return fmt.Errorf("position embeddings %q are not supported, only absolute", c.PositionType)
	case min(c.Width, c.InnerWidth, c.Heads, c.Layers, c.Positions, c.Segments, c.Vocabulary) <= 0:
		return fmt.Errorf("%s lacks a size, or has one that is not positive", configFile)
	case c.Width%c.Heads != 0 || c.Width/c.Heads%kernel.TileColumns != 0 || c.InnerWidth%kernel.TileColumns != 0:
		return fmt.Errorf("the head size and intermediate_size must be multiples of %d", kernel.TileColumns)
	}
	return nil
}

// checkModules refuses a model with a further stage, such as a dense layer, since its vectors would be wrong.
func checkModules(dir string) error {
	var modules []struct{ Type string }
	if err := readJSON(dir, modulesFile, &modules); err != nil {
		return err
	}
	for _, module := range modules {
		switch module.Type[strings.LastIndex(module.Type, ".")+1:] {
		case "Transformer", "Pooling", "Normalize":
		default:
			return fmt.Errorf("module %q is not supported", module.Type)
		}
	}
	return nil
}

func readJSON(dir, name string, into any) error {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
