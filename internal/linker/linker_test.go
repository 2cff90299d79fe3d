package linker_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/reader/builtin"
)

// space reads, links and folds, as the pipeline does.
type space struct {
	reader *builtin.Reader
	linker *linker.Linker
	ledger *ledger.Ledger
	index  *linker.Index
	log    []contracts.Entry
}

func newSpace(t testing.TB) *space {
	set, err := packs.Load("")
	if err != nil {
		t.Fatal(err)
	}
	return &space{reader: &builtin.Reader{Packs: set}, linker: &linker.Linker{Packs: set}, ledger: ledger.New(), index: linker.NewIndex()}
}

func (s *space) say(text string) ledger.Outcome {
	said := contracts.Utterance{
		Text: text, Role: contracts.RoleUser, Speaker: "user", Zone: "UTC", SaidAt: time.Date(2026, 9, 1, 9, len(s.log), 0, 0, time.UTC),
	}
	in := reader.Input{Utterance: said, Before: s.log[max(len(s.log)-6, 0):]}
	step := ledger.Step{Entry: contracts.Entry{Seq: uint64(len(s.log) + 1), Kind: contracts.EntryUtterance, Utterance: &said}}
	step.Reading = reader.Tag(context.Background(), s.reader, in, s.reader.Split(context.Background(), in))
	step.Links = s.linker.Link(context.Background(), s.ledger, s.index, step)
	outcome := s.ledger.Fold(step)
	for i := range outcome.Items {
		s.index.Put(&outcome.Items[i])
	}
	s.log = append(s.log, step.Entry)
	return outcome
}

func (s *space) inForce() string {
	var quotes []string
	for _, it := range s.ledger.Items() {
		if it.Status.Live() {
			quotes = append(quotes, it.Quote)
		}
	}
	return strings.Join(quotes, " | ")
}

func TestPlainChangesAndAdditions(t *testing.T) {
	for _, c := range []struct{ said, stands, gone string }{
		{"Keep replies under 100 words. / Actually, keep replies under 60 words.", "60 words", "100"},
		{"The invoice must be paid within 30 days. / The invoice must be paid within 14 days.", "14 days", "30"},
		{"Spend at most 200 on the printer. / make it 260", "260", "200"},
		{"Send the minutes to Oona. / Send the minutes to Farid instead.", "Farid", "Oona"},
		{"The van must have a tow bar. / The van must be white. / forget the tow bar", "white", "must have a tow bar"},
		{"打印机预算最多两千 / 预算改成两千六", "两千六", "最多两千"},
		{`Avoid the word "holistic". / Never use the word "holistic".`, "Avoid", "Never"},
		{`Avoid the word "holistic" in titles. / Never use the word "holistic" in emails.`, "titles,emails", ""},
		{"Never use tabs. / Never use wildcard imports.", "tabs,wildcard", ""},
		{"Talks must last at least 20 minutes. / Talks must last at most 45 minutes.", "20,45", ""},
		{"The printer must cost under 200. / The scanner must cost under 150.", "200,150", ""},
		{"Always use pnpm. / Use yarn instead.", "yarn", "pnpm"},
		{"Stop sending emails. / You can send emails again.", "can send", "Stop"},
		{"Never use a profiler. / Always use a profiler.", "Always", "Never"},
		{"My tip is this: never use a linter. / From now on, get used to always using a linter.", "always", "never"},
		{"Never push to main. / Always merge to main.", "push,merge", ""},
		{"Never deploy to prod1. / Never deploy to prod2.", "prod1,prod2", ""},
		{"No nuts, dairy or eggs. / Eggs are fine now.", "nuts", ""},
		{"No nuts, no dairy and no eggs. / Dairy is fine now.", "nuts,eggs", ""},
		{"I'm allergic to nuts and shellfish. / I'm no longer allergic to shellfish.", "nuts,no longer", ""},
		{"不要花生、牛奶和鸡蛋。 / 鸡蛋现在可以了。", "花生", ""},
		{"The report is due on Friday. / Book a table for Saturday.", "Friday,Saturday", ""},
		{"Start test names with 'check_'. / End test names with '_ok'. / When naming tests, use the prefix 'verify_'.", "verify_,_ok", "check_"},
		{"不要放姜 / 不要放蒜", "姜,蒜", ""},
	} {
		s := newSpace(t)
		for text := range strings.SplitSeq(c.said, " / ") {
			s.say(text)
		}
		got := s.inForce()
		missing := slices.ContainsFunc(strings.Split(c.stands, ","), func(words string) bool { return !strings.Contains(got, words) })
		if missing || c.gone != "" && strings.Contains(got, c.gone) {
			t.Errorf("after %q, in force: %s", c.said, got)
		}
	}
}

func TestTheSameWordsAreARepeat(t *testing.T) {
	for _, text := range []string{"Never push to main.", "Always sign the emails with my full name.", "报价一律含税"} {
		s := newSpace(t)
		s.say(text)
		if outcome := s.say(text); len(outcome.Repeats) != 1 || s.ledger.Live() != 1 {
			t.Errorf("%q said twice: %d repeats, in force: %s", text, len(outcome.Repeats), s.inForce())
		}
	}
}

func TestAnOldItemIsFoundAmongMany(t *testing.T) {
	s := newSpace(t)
	s.say("Parcels must weigh under 20 kg.")
	for i := range 600 {
		s.say(fmt.Sprintf("Never use the word \"zq%dx\".", i))
	}
	s.say("Parcels must weigh under 12 kg.")
	if got := s.inForce(); strings.Contains(got, "20 kg") || s.ledger.Live() != 601 {
		t.Errorf("%d items in force; the old weight among them: %t", s.ledger.Live(), strings.Contains(got, "20 kg"))
	}
}

func TestAFailingArbiterChangesNothing(t *testing.T) {
	alone, helped := newSpace(t), newSpace(t)
	asked := 0
	helped.linker.Arbiter = func(context.Context, linker.Said, []*contracts.Item) ([]contracts.Relation, error) {
		asked++
		return nil, errors.New("no answer")
	}
	for _, text := range []string{"the desk should be walnut", "the shelves should be pine", "maybe oak", "something lighter", "no, darker", "the other one too"} {
		alone.say(text)
		helped.say(text)
	}
	if asked == 0 || alone.inForce() != helped.inForce() {
		t.Errorf("asked %d times; alone: %s; helped: %s", asked, alone.inForce(), helped.inForce())
	}
}
