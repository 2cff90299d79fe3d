package upkeep

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
)

func spoken(role contracts.Role, text string) contracts.Entry {
	return contracts.Entry{Seq: 1, Kind: contracts.EntryUtterance, Utterance: &contracts.Utterance{Role: role, Text: text}}
}

func TestWhatCountsAsAQuote(t *testing.T) {
	const user, assistant = contracts.RoleUser, contracts.RoleAssistant
	for _, c := range []struct {
		erased      string
		role        contracts.Role
		later, want string
	}{
		{"Use pnpm.", assistant, "I will USE PNPM, then use pnpm.", "I will ********, then ********."},
		{"Use pnpm.", assistant, "Because pnpm is fast.", "Because pnpm is fast."},
		{"Use pnpm.", user, "Always use pnpm in web.", "Always use pnpm in web."},
		{"yes", assistant, "You said yes.", "You said yes."},
		{"Hello. My knee is swollen.", user, "As I said, my knee is swollen", "As I said, ******************"},
		{"Élodie dort ici", assistant, "élodie dort ici ?", "**************** ?"},
		{"不要坐船。", assistant, "好的不要坐船了", "好的************了"},
	} {
		later := spoken(c.role, c.later)
		changed := quotesOf(spoken(user, c.erased), nil).blankEntry(&later, nil)
		if got := later.Utterance.Text; got != c.want || changed != (c.want != c.later) {
			t.Errorf("erasing %q leaves %q, changed %v; want %q", c.erased, got, changed, c.want)
		}
	}
}

func TestBlankingLeavesLabelsAndAuthorsAlone(t *testing.T) {
	entry := contracts.Entry{
		Kind: contracts.EntryDecision, By: contracts.Author{Key: "decision"},
		Decision: &contracts.Choice{Question: "A decision?", Options: []string{"no", "decision"}},
	}
	quotesOf(spoken(contracts.RoleUser, "decision"), nil).blankEntry(&entry, nil)
	if got := fmt.Sprintln(entry.Kind, entry.By.Key, entry.Decision.Question, entry.Decision.Options); got != "decision decision A ********? [no ********]\n" {
		t.Error(got)
	}
}

func TestBlankingReachesEveryStringOfANote(t *testing.T) {
	var note any = map[string]any{"secret plan": []any{1.0, nil, map[string]any{"a": "the secret plan"}}}
	changed := rewriteStrings(&note, phrases{"secret plan"}.blank)
	if got := fmt.Sprint(note); !changed || got != "map[***********:[1 <nil> map[a:the ***********]]]" {
		t.Error(changed, got)
	}
}

func TestARepeatOfAnErasedItemTakesItsPlace(t *testing.T) {
	h, gone := heirsOf(map[string]string{"1.1": "2.1"}), map[uint64]bool{2: true}
	spans := []contracts.Span{{Cut: contracts.Cut{Act: contracts.ActChat}}, {Cut: contracts.Cut{Act: contracts.ActState}}}
	repeat := []contracts.Link{{Span: 1, Item: "2.1", Relation: contracts.RelationRepeats}, {Span: 1, Item: "2.2", Relation: contracts.RelationClashes}}
	change := []contracts.Link{{Span: 1, Item: "2.1", Relation: contracts.RelationReplaces}}
	h.relink(&repeat, 3, spans, gone)
	h.relink(&change, 4, spans, gone)
	if got := fmt.Sprint(repeat, change); got != "[{1 1.1 replaces 0}] [{1 3.1 replaces 0}]" {
		t.Error(got)
	}
}

func TestTheShortestRetentionHolds(t *testing.T) {
	retentions := []contracts.Retention{{Prefix: "a"}, {Prefix: "ab"}, {Prefix: "abc"}}
	retentions[0].Seconds, retentions[1].Seconds, retentions[2].Seconds = 60, 10, 30
	for space, want := range map[string]time.Duration{"ax": time.Minute, "abcd": 10 * time.Second, "ba": 0} {
		if got := retentionOf(space, retentions); got != want {
			t.Errorf("space %s is kept for %v, want %v", space, got, want)
		}
	}
}

func FuzzBlank(f *testing.F) {
	f.Add("Never İstanbul, 不要坐船", "so never i̇stanbul")
	f.Add("ab ab ab ab", "ab ab")
	f.Fuzz(func(t *testing.T, erased, around string) {
		if !utf8.ValidString(erased) || !utf8.ValidString(around) {
			t.Skip("the gateway refuses it")
		}
		text := around + " " + erased + " " + around
		sought := quotesOf(spoken(contracts.RoleUser, erased), nil).all
		got := sought.blank(text)
		if !journal.Blanks(got, text) || !utf8.ValidString(got) {
			t.Errorf("%q became %q", text, got)
		}
		if len(sought) > 0 && strings.HasPrefix(got[len(around)+1:], erased) {
			t.Errorf("%q is whole in %q", erased, got)
		}
	})
}
