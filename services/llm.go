package services

import (
	"cmp"
	"fmt"
	"time"

	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/internal/reader/remote"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/pkg/llm"
)

// useLLM has an LLM help the reader, the linker, the checker and fitting, if one is configured.
func useLLM(env *stage.Env, config *Config, own *builtin.Reader) error {
	if config.LLMURL == "" {
		return nil
	}
	// They share one client, so that an outage found by one spares the others.
	client, err := llm.New(llm.Config{URL: config.LLMURL, Model: config.LLMModel, Key: config.LLMKey, Timeout: cmp.Or(config.LLMTimeout, 30*time.Second), Log: env.Log})
	if err != nil {
		return fmt.Errorf("%w; check HEED_LLM_URL, HEED_LLM_MODEL and HEED_LLM_KEY", err)
	}
	env.Reader = own.WithCaller(&remote.Reader{Builtin: own, LLM: client, Always: config.LLMAlways})
	env.LLM = client
	env.Linker.Arbiter = remote.Arbiter(client)
	env.Checker.Judge = remote.Judge{LLM: client}
	return nil
}
