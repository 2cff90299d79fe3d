package lessons

import (
	"fmt"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/ledger"
)

func ban(quote string) *contracts.Item {
	return &contracts.Item{Quote: quote, Tags: contracts.Tags{Negative: true}}
}

func TestACheckIsProposedForWhatABanNames(t *testing.T) {
	for quote, want := range map[string]string{
		"No semicolons, please.":          `\\bsemicolon"`,
		"Don't mention rival products.":   `rival\\w*\\s+product"`,
		"Never use the word synergy.":     `(?i)\\bsynerg"`,
		"Don't put slang in the summary.": `(?i)\\bslang"`,
	} {
		if rule := proposeCheck(ban(quote), ban(quote)); !strings.Contains(rule, want) {
			t.Errorf("%q gives %s, want %s in it", quote, rule, want)
		}
	}
}

func FuzzAProposedCheckIsValid(f *testing.F) {
	f.Add("Never say \\E or \"x\".", "a(b\"")
	f.Add("别用 naïve 的写法", "\xff")
	f.Fuzz(func(t *testing.T, quote, literal string) {
		said := ban(quote)
		said.Values = []contracts.Value{{Kind: contracts.ValueLiteral, Literal: strings.ToValidUTF8(literal, "")}}
		if rule := proposeCheck(ban(strings.ToValidUTF8(quote, "")), said); rule != "" {
			if err := checker.ValidateRule(rule); err != nil {
				t.Errorf("%s: %v", rule, err)
			}
		}
	})
}

func TestOnlyAClaimToHaveSaidItIsAProtest(t *testing.T) {
	for text, want := range map[string]bool{
		"I told you, no sugar.": true, "How many times? No sugar.": true, "我说过不要糖": true,
		"Use sugar again.": false, "It still needs sugar.": false, "She told you no sugar.": false,
	} {
		if protests(text) != want {
			t.Errorf("protests(%q) is %t", text, !want)
		}
	}
}

// usualEntry states one new rule, after some chat.
func usualEntry(l *ledger.Ledger, seq uint64) (ledger.Step, ledger.Outcome) {
	chat, rule := fmt.Sprintf("Lovely weather on day%d. ", seq), fmt.Sprintf("Shelf%d holds crate%d.", seq, seq)
	tags := contracts.Tags{Kind: contracts.KindRule, Strength: []contracts.Strength{contracts.StrengthMust, contracts.StrengthPrefer}[seq%2]}
	tags.Values = []contracts.Value{{Kind: contracts.ValueNumber, Number: float64(seq)}}
	step := ledger.Step{
		Entry: contracts.Entry{Seq: seq, Kind: contracts.EntryUtterance, Utterance: &contracts.Utterance{Text: chat + rule, Speaker: "user", Role: contracts.RoleUser}},
		Reading: contracts.Reading{Spans: []contracts.Span{
			{Cut: contracts.Cut{End: len(chat), Act: contracts.ActChat}, Quote: chat},
			{Cut: contracts.Cut{Start: len(chat), End: len(chat + rule), Act: contracts.ActState, Confidence: 1}, Quote: rule, Tags: tags},
		}},
	}
	return step, ledger.Outcome{Items: l.Drafts(step.Entry, step.Reading)[1:]}
}

// The search is bounded, so both sizes should cost alike.
func BenchmarkTheUsualEntry(b *testing.B) {
	for _, size := range []uint64{2_000, 20_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			m, empty, seq := NewMemory(), ledger.New(), uint64(1)
			for ; seq <= size; seq++ {
				step, outcome := usualEntry(empty, seq)
				for i := range outcome.Items {
					m.PutItems(&outcome.Items[i])
				}
				m.Hear(step)
			}
			for ; b.Loop(); seq++ {
				step, outcome := usualEntry(empty, seq)
				if _, err := m.Fold(step, outcome, func([]Suspect) ([]Finding, error) { return nil, nil }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
