package services

import (
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/internal/relevance"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/words"
)

// equip gives the services their packs and models.
func equip(env *stage.Env, config *Config) (err error) {
	folder := config.Packs
	if folder == "" && config.Data != "" {
		folder = home.Dir(config.Data).Path("packs")
	}
	if env.Packs, err = packs.Load(folder); err != nil {
		return err
	}
	own := &builtin.Reader{Packs: env.Packs}
	env.Reader = own.WithCaller(own)
	env.Linker = &linker.Linker{Packs: env.Packs}
	env.Ranker = &relevance.Ranker{Packs: env.Packs}
	env.Checker = &checker.Checker{Packs: env.Packs}
	env.Journal.OnErase(func(erased journal.Notice) {
		stage.DropCopies(erased.Space)
		own.Forget()
		words.Forget()
		if env.Store != nil {
			env.Store.Forget()
		}
		env.Linker.Forget()
		env.Ranker.Forget()
		env.Checker.Forget()
		if config.Data == "" || erased.Expired {
			return
		}
		if err := home.Dir(config.Data).ClearSpace(erased.Space); err != nil {
			env.Log.Error("the hooks' files of an erased space are still there", "space", erased.Space, "error", err)
		}
	})
	if err := useEncoder(env, config, own); err != nil {
		return err
	}
	return useLLM(env, config, own)
}
