//go:build full

package remote

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/pkg/llm"
)

// These test the protocol. The model is far too small for its judgements to be worth asserting.

func llama(t *testing.T, key string) *llm.Client {
	t.Helper()
	url := os.Getenv("HEED_TEST_LLM_URL")
	if url == "" {
		t.Skip("needs a server: run it under scripts/with-llama.sh")
	}
	client, err := llm.New(llm.Config{URL: url, Model: os.Getenv("HEED_TEST_LLM_MODEL"), Key: key, Timeout: 5 * time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return client
}

var llamaKey = os.Getenv("HEED_TEST_LLM_KEY")

func TestLlamaReads(t *testing.T) {
	r := &Reader{Builtin: ownReader(t), LLM: llama(t, llamaKey), Always: true}
	const foreign = "No quiero vuelos nocturnos."
	answered := 0
	for _, text := range []string{"Never push to main.", "I am allergic to nuts.", foreign} {
		in := input(text)
		reading := reader.Tag(t.Context(), r, in, r.Split(t.Context(), in))
		t.Logf("%+v", reading)
		notes := strings.Join(reading.Notes, "; ")
		switch {
		case !slices.ContainsFunc(reading.Spans, func(s contracts.Span) bool { return s.Act == contracts.ActState }) && text != foreign:
			t.Errorf("%q was lost", text)
		case !strings.Contains(notes, "the built-in reading stands"):
			answered++
		case !strings.Contains(notes, llm.ErrTruncated.Error()): // a small model may go round in circles
			t.Errorf("%q: %s", text, notes)
		}
	}
	if answered == 0 {
		t.Error("no answer fitted the schema")
	}
}

func TestLlamaArbitrates(t *testing.T) {
	arbiter := Arbiter(llama(t, llamaKey))
	for _, act := range []contracts.Act{contracts.ActState, contracts.ActRetract, contracts.ActKeep} {
		relations, err := arbiter(t.Context(), saying(act, "leave at seven"), older)
		if t.Logf("%s: %q", act, relations); err != nil || len(relations) != len(older) {
			t.Error(err)
		}
	}
}

func TestLlamaJudges(t *testing.T) {
	const draft = "Hello, friend."
	opinions, err := Judge{llama(t, llamaKey)}.Judge(t.Context(), "Greet me.", draft, []contracts.Item{{ID: "1.1", Quote: "Be polite."}})
	if t.Logf("%+v", opinions); err != nil {
		t.Fatal(err)
	}
	for _, opinion := range opinions {
		if opinion.Item != "1.1" || !strings.Contains(draft, opinion.Quote) {
			t.Errorf("%+v", opinion)
		}
	}
}

func TestLlamaFaults(t *testing.T) {
	for name, c := range map[string]struct {
		key, text string
		want      error
	}{
		"token limit":        {llamaKey, "Hello", llm.ErrTruncated},
		"wrong key":          {"wrong", "Hello", llm.ErrRejected},
		"beyond the context": {llamaKey, strings.Repeat("word ", 6000), llm.ErrRejected},
	} {
		request := llm.Request{Name: "echo", Instructions: "Repeat the text.", Data: c.text, Schema: opinionSchema, MaxTokens: 2}
		if err := llama(t, c.key).Ask(t.Context(), request, new(any)); !errors.Is(err, c.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
