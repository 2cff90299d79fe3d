package services

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/heed-project/heed/internal/embedding"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/pkg/encoder"
)

// useEncoder hands the encoder to all that can use it, if there is one.
func useEncoder(env *stage.Env, config *Config, own *builtin.Reader) error {
	if config.Encoder == "off" || !config.runs("split", "tag", "resolve", "view") {
		return nil
	}
	usual, noCache := encoder.Dir(encoder.DefaultModel)
	folder := config.Encoder
	if folder == "" {
		if folder = usual; noCache != nil {
			return nil //nolint:nilerr // with no cache folder, nothing was pulled
		}
	}
	model, err := encoder.Open(folder)
	if config.Encoder == "" && errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return fmt.Errorf("open the encoder (HEED_ENCODER=off goes without): %w", err)
	}
	env.OnStop(func() { _ = model.Close() })

	var shelf embedding.Shelf
	if env.Store != nil {
		shelf = env.Store
	}
	vectors := embedding.New(model.Name(), model.Embed, shelf, env.Log)
	env.Journal.OnErase(func(journal.Notice) { vectors.Forget() })
	env.Ranker.Embed, env.Checker.Embed = vectors.Embed, vectors.Embed
	// The learned models know one encoder's vectors. Any other only ranks and checks.
	if name := model.Name(); name == filepath.Base(usual) || name == filepath.Base(encoder.DefaultModel) {
		own.Embed, env.Linker.Embed = vectors.Embed, vectors.Keep
	}
	return nil
}
