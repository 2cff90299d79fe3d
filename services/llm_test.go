package services

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/reader/remote"
	"github.com/heed-project/heed/internal/reader/remote/standin"
	"github.com/heed-project/heed/pkg/client"
)

const llmTestKey = "hush-key"

// startWithLLM starts everything, with no LLM where the endpoint is nil.
func startWithLLM(t *testing.T, config Config, endpoint *standin.Server) (*Server, client.Space) {
	t.Helper()
	if config.Encoder = "off"; config.Data == "" {
		config.Data = t.TempDir()
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	if endpoint != nil {
		config.LLMURL, config.LLMModel, config.LLMKey = endpoint.URL, "m", llmTestKey
	}
	server, err := Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	return server, client.New(server.URL(), server.Token()).Space("s").Waiting()
}

func storedReading(t *testing.T, space client.Space, said contracts.Utterance) contracts.Reading {
	t.Helper()
	receipt, err := space.Say(t.Context(), said)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := space.Utterance(t.Context(), receipt.ID)
	if err != nil {
		t.Fatal(err)
	}
	return stored.Read
}

func TestLLMFaultsFallBackAndSaySo(t *testing.T) {
	const ban = "Never push to the quince branch."
	_, plain := startWithLLM(t, Config{}, nil)
	for name, c := range map[string]struct {
		reply      http.HandlerFunc
		text, note string
	}{
		"timeout":        {standin.Hang, ban, "timed out"},
		"429":            {standin.Status(429), ban, "rate limited (HTTP 429)"},
		"5xx":            {standin.Status(502), ban, "unavailable (HTTP 502)"},
		"wrong key":      {standin.Status(401), ban, "check the key"},
		"refusal":        {standin.Completion(standin.Fields{"refusal": "I will not read: " + ban}, "stop"), ban, "refused"},
		"truncation":     {standin.Completion(standin.Fields{"content": `{"claims":[{"quote":"` + ban}, "length"), ban, "truncated"},
		"invalid JSON":   {standin.Completion(standin.Fields{"content": "Sure! " + ban}, "stop"), ban, "not valid JSON"},
		"unknown label":  {standin.Claims(standin.Fields{"quote": ban, "kind": "quince"}), ban, "claims[0].kind"},
		"invented quote": {standin.Claims(standin.Fields{"quote": "Always push to main"}), ban, "quote is not in the text"},
		"empty answer":   {standin.Claims(), ban, "keeps its built-in reading"},
		"too long":       {standin.Claims(), ban + strings.Repeat(" The weather was lovely today.", 150), "too long"},
	} {
		t.Run(name, func(t *testing.T) {
			var log bytes.Buffer
			config := Config{LLMAlways: true, Log: slog.New(slog.NewTextHandler(&log, nil))}
			if name == "timeout" {
				config.LLMTimeout = 50 * time.Millisecond
			}
			server, space := startWithLLM(t, config, standin.Start(t, standin.Replies{"reading": c.reply}))
			said := contracts.Utterance{Text: c.text, SaidAt: time.Date(2026, 3, 2, 10, 0, 0, 0, time.UTC)}
			got := storedReading(t, space, said)
			want, err := plain.Read(t.Context(), said)
			if err != nil || got.Reader != want.Reader || !reflect.DeepEqual(got.Spans, want.Spans) || got.Spans[0].Act != contracts.ActState {
				t.Errorf("got %+v\nwant %+v, %v", got, want, err)
			}
			_ = server.Close()
			notes := strings.Join(got.Notes, "; ")
			if told := notes + log.String(); !strings.Contains(notes, c.note) || strings.Contains(told, "quince") || strings.Contains(told, llmTestKey) {
				t.Errorf("notes and log: %s", told)
			}
		})
	}
}

func TestLLMMustNeedsSupport(t *testing.T) {
	const wish, order = "I would prefer a sea view if possible", "The room must have a desk"
	endpoint := standin.Start(t, standin.Replies{"reading": standin.Claims(
		standin.Fields{"quote": wish, "strength": "must"}, standin.Fields{"quote": order, "strength": "must"},
	)})
	_, space := startWithLLM(t, Config{LLMAlways: true}, endpoint)
	got := storedReading(t, space, contracts.Utterance{Text: wish + ". " + order + "."})
	if got.Reader != "llm" || len(got.Spans) != 2 || len(got.Notes) != 1 || endpoint.Calls()[0].Authorization != "Bearer "+llmTestKey {
		t.Fatalf("%+v", got)
	}
	if got.Spans[0].Tags.Strength != contracts.StrengthUnknown || got.Spans[1].Tags.Strength != contracts.StrengthMust {
		t.Errorf("%+v", got.Spans)
	}
}

func TestLLMJudgeCountsOnlyWithAQuote(t *testing.T) {
	const rule = "Always sound encouraging"
	for quote, want := range map[string]contracts.Verdict{"give up": contracts.VerdictFail, "you are hopeless": contracts.VerdictUnknown} {
		_, space := startWithLLM(t, Config{}, standin.Start(t, standin.Replies{
			"opinions": standin.Answer(standin.Fields{"1": standin.Fields{"quote": quote, "reason": "It discourages.", "outcome": "broken"}}),
		}))
		storedReading(t, space, contracts.Utterance{Text: rule, Reading: []contracts.Claim{{Quote: rule, Kind: "rule", Strength: "must"}}})
		got, err := space.Check(t.Context(), contracts.CheckRequest{Draft: contracts.Draft{Text: "You may as well give up."}})
		if err != nil || got.Verdict != want {
			t.Errorf("%s: %+v, %v", quote, got, err)
		}
	}
}

func TestLLMOutageStopsTheCalls(t *testing.T) {
	endpoint := standin.Start(t, standin.Replies{"reading": standin.Status(503)})
	_, space := startWithLLM(t, Config{LLMAlways: true}, endpoint)
	var last contracts.Reading
	for range 5 {
		last = storedReading(t, space, contracts.Utterance{Text: "Thanks!"})
	}
	if notes := strings.Join(last.Notes, "; "); len(endpoint.Calls()) != 9 || !strings.Contains(notes, "paused") || !strings.Contains(notes, "HTTP 503") {
		t.Errorf("%d requests: %s", len(endpoint.Calls()), notes)
	}
}

func TestLLMRereadsAnotherLanguage(t *testing.T) {
	const russian = "Никогда не бронируй ночные рейсы"
	applied := func(space client.Space) contracts.ApplyResponse {
		answer, err := space.Apply(t.Context(), contracts.ApplyRequest{Situation: contracts.Situation{Task: "Book a flight", Conversation: "c"}})
		if err != nil {
			t.Fatal(err)
		}
		return answer
	}
	config := Config{Data: t.TempDir()}
	server, space := startWithLLM(t, config, nil)
	storedReading(t, space, contracts.Utterance{ID: "u1", Text: russian, Conversation: "c"})
	if got := applied(space); len(got.Items) > 0 || len(got.Unread) != 1 || got.Unread[0].Text != russian {
		t.Fatalf("with no LLM: %+v", got)
	}
	_ = server.Close()

	_, space = startWithLLM(t, config, standin.Start(t, standin.Replies{
		"reading": standin.Claims(standin.Fields{"quote": russian, "strength": "must_not", "life": "lasting"}),
	}))
	if reread, err := space.Reread(t.Context(), "u1", true); err != nil || !reread.Differs || reread.Receipt == nil {
		t.Fatalf("%+v, %v", reread, err)
	}
	got := applied(space)
	if len(got.Unread) > 0 || len(got.Items) != 1 {
		t.Fatalf("with an LLM: %+v", got)
	}
	if it := got.Items[0]; it.Quote != russian || it.Strength != contracts.StrengthMustNot || it.Source.Reader != "llm" {
		t.Errorf("%+v", it)
	}
}

func TestLLMServesTheLinkerAndTheChecker(t *testing.T) {
	with, _ := startWithLLM(t, Config{}, standin.Start(t, nil))
	if _, judges := with.env.Checker.Judge.(remote.Judge); !judges || with.env.Linker.Arbiter == nil {
		t.Error("the LLM is not wired in")
	}
	if without, _ := startWithLLM(t, Config{LLMModel: "m"}, nil); without.env.Checker.Judge != nil || without.env.Linker.Arbiter != nil {
		t.Error("an LLM is wired in with no URL")
	}
}

func TestLLMConfigurationIsChecked(t *testing.T) {
	for cause, config := range map[string]Config{
		"URL must be": {LLMURL: "localhost:11434", LLMModel: "m"}, "model is not named": {LLMURL: standin.Start(t, nil).URL},
	} {
		config.Data, config.Encoder = t.TempDir(), "off"
		if _, err := Start(t.Context(), config); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}

func TestLLMGivesWayToTheCallerAsDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/llm.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := bytes.Cut(page, []byte("```json"))
	var said contracts.Utterance
	if err := json.NewDecoder(bytes.NewReader(example)).Decode(&said); err != nil {
		t.Fatal(err)
	}
	endpoint := standin.Start(t, nil)
	_, space := startWithLLM(t, Config{LLMAlways: true}, endpoint)
	reading := storedReading(t, space, said)
	list, err := space.Items(t.Context(), contracts.ItemsRequest{})
	if err != nil || reading.Reader != "caller" || len(reading.Notes) > 0 || len(list.Items) != 2 {
		t.Fatalf("%+v\n%+v, %v", reading, list, err)
	}
	if slices.ContainsFunc(endpoint.Calls(), func(call standin.Call) bool { return call.Name == "reading" }) {
		t.Error("the LLM read it too")
	}
	limit, ban := list.Items[0], list.Items[1]
	if value := limit.Values[0]; limit.Strength != contracts.StrengthMust || value.Number != 120 || value.Unit != "EUR" || value.Bound != contracts.BoundMax {
		t.Errorf("%+v", limit)
	}
	if ban.Strength != contracts.StrengthMustNot || ban.Subject != "Mia" || ban.Life != contracts.LifeLasting || ban.Status != contracts.StatusActive {
		t.Errorf("%+v", ban)
	}
}
