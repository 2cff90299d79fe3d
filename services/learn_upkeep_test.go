package services_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/learn"
)

// The fold alone is what a replay runs, and also all that has happened when a crash comes before the repair.
func TestADueRepairIsMadeOnceAndNeverByTheFold(t *testing.T) {
	t.Parallel()
	c, ctx := newCluster(t), t.Context()
	h := c.start(allBut("learn")...)
	cutByBudget(h)

	b := c.connect()
	env := &stage.Env{Bus: b, Journal: must(journal.Open(ctx, b, 1)), Store: must(store.Open(ctx, c.db)), Log: logTo(t), Slots: 1}
	t.Cleanup(func() { _ = env.Store.Close() })
	watch := must(env.Watch(store.Learn, "heed.learned."))
	if err := learn.Stage(env).Start(ctx, env); err != nil {
		t.Fatal(err)
	}
	expect(t, "the revision folded", must(watch.Reach(ctx, h.space, 3, time.Minute)), 3)
	expect(t, "the status", must(store.Signals.Between(ctx, env.Store, h.space, 0, 3))[0].Repair.Status, contracts.RepairDue)
	env.Stop()
	expect(t, "the entries after the fold alone", h.entries(), 3)

	watch = must(env.Watch(store.Learn, "heed.learned."))
	replicas := []heed{c.start("learn"), c.start("learn")}
	expect(t, "the revision with nobody asking", must(watch.Reach(ctx, h.space, 4, time.Minute)), 4)
	env.Stop()
	signal := h.onlySignal()
	expect(t, "the status after a restart", signal.Repair.Status, contracts.RepairMade)
	for _, server := range append(replicas, h) {
		_ = server.Close()
	}

	// With the uses gone, only the note can name the step.
	if err := must(b.JetStream.Stream(ctx, journal.StreamUses)).Purge(ctx); err != nil {
		t.Fatal(err)
	}
	c.db = t.TempDir() + "/rebuilt.db"
	h = c.start()
	expectSameBytes(t, string(must(json.Marshal(h.onlySignal()))), string(must(json.Marshal(signal))))
	expect(t, "the entries after a rebuild", h.entries(), 4)
}

func TestLearnRemembersAcrossARestart(t *testing.T) {
	t.Parallel()
	config := services.Config{Data: t.TempDir()}
	h := start(t, config)
	call[contracts.Receipt](h, "budget", object{"tokens": 500})
	h.say(passedOver("I like teal.", "Invoices must carry the order number."))
	expect(t, "the count of signals", len(h.allSignals()), 0)
	_ = h.Close()
	h = start(t, config)
	h.say(required("Invoices must carry the order number.", ""))
	expect(t, "the step", h.onlySignal().Step, "never_split_out")
	expect(t, "the budget", call[contracts.RepeatStats](h, "stats", nil).Standing.Budget, 500)
}

func TestTheStandingPromptMayOnlyShrink(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	standing := func() contracts.StandingLoad { return call[contracts.RepeatStats](h, "stats", nil).Standing }
	fromFile := func(said contracts.Utterance) contracts.Utterance {
		said.Channel, said.File = contracts.ChannelFile, "AGENTS.md"
		return said
	}
	h.say(fromFile(required("Always run the linter before a commit.", "")))
	h.say(wished("I like a window seat on every long train ride that we take."))
	budget := standing().Tokens
	call[contracts.Receipt](h, "budget", object{"tokens": budget})
	h.refuses("budget", object{"tokens": budget + 1}, http.StatusConflict, contracts.CodeConflict, "only fall")
	h.refuses("budget", object{"tokens": 0}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "tokens")

	scoped := banned("Never log a password.")
	scoped.Scope = contracts.Scope{"path": "api/"}
	h.say(scoped)
	h.say(saidIn("a", required("The logo must be larger.", "")))
	expect(t, "the size with scoped items", standing().Tokens, budget)
	expect(t, "the count of signals within the budget", len(h.allSignals()), 0)

	h.say(fromFile(required("The linter must be run before each commit.", "")))
	h.say(banned("Never shout."))
	signal := h.onlySignal()
	if signal.Kind != contracts.SignalOverBudget || len(signal.Candidates) != 2 {
		t.Fatalf("the signal is %+v", signal)
	}
	merge, retire := signal.Candidates[0], signal.Candidates[1]
	expect(t, "the candidates", merge.Action+" "+merge.Item+" "+merge.Into+", "+retire.Action+" "+retire.Item, "merge 1.1 6.1, retire 2.1")
	expectItems(t, h.apply(nil), "1.1", "2.1", "4.1", "6.1", "7.1")

	h.correct(contracts.ActionEnd, merge.Item)
	expect(t, "over with less retired than added", standing().Over > 0, true)
	h.correct(contracts.ActionEnd, retire.Item)
	expect(t, "the tokens over", standing().Over, 0)
	expect(t, "the status", h.onlySignal().Repair.Status, contracts.RepairMoot)
	expect(t, "the repeats", call[contracts.RepeatStats](h, "stats", nil).Total.Repeats, 0)
}

func TestRepeatsAreCountedOverTime(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(saidOn("2025-03-03", required(glossaryRule, "")))
	h.say(saidOn("2025-03-09", contracts.Utterance{Text: "Thanks!"}))
	h.say(saidOn("2025-03-09", contracts.Utterance{Text: "Done.", Role: contracts.RoleAssistant}))
	h.say(saidOn("2025-03-17", required(glossaryRule, "")))
	h.say(saidOn("2025-03-18", contracts.Utterance{Text: "Hello!"}))
	rows := func(query string) (all string) {
		for _, b := range call[contracts.RepeatStats](h, "stats"+query, nil).Buckets {
			all += fmt.Sprintf("%s %d %v %v; ", b.Start, b.Messages, b.PerHundred, b.Steps)
		}
		return all
	}
	expect(t, "the weeks", rows(""), "2025-03-03 2 0 map[]; 2025-03-10 0 0 map[]; 2025-03-17 2 50 map[never_fetched:1]; ")
	expect(t, "the days in Honolulu", rows("?by=day&last=2&tz=Pacific/Honolulu"), "2025-03-16 1 100 map[never_fetched:1]; 2025-03-17 1 0 map[]; ")
	expect(t, "the rate in all", call[contracts.RepeatStats](h, "stats", nil).Total.PerHundred, 25)
	h.refuses("stats?tz=Mars", nil, http.StatusUnprocessableEntity, contracts.CodeInvalid, "Mars")
}

func TestFeedbackEntersTheRankingWithinBounds(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(wished("I like the colour teal for the curtains."))
	h.say(wished("I like a lot of cinnamon in my porridge."))
	open := object{"task": "", "budget_tokens": 36}
	first := h.apply(open)
	expectItems(t, first, "2.1")
	call[contracts.Receipt](h, "feedback", object{"basis": first.Basis, "helped": false})
	expectItems(t, h.apply(open), "1.1")

	uses := call[contracts.ItemUses](h, "items/2.1/uses?limit=1", nil)
	if len(uses.Uses) != 1 || uses.Uses[0].LeftOut != contracts.ReasonBudget || uses.Next == "" {
		t.Fatalf("the last use is %+v", uses)
	}
	expect(t, "the use before it", call[contracts.ItemUses](h, "items/2.1/uses?after="+uses.Next, nil).Uses[0].Delivered, true)

	for range 50 {
		call[contracts.Receipt](h, "feedback", object{"items": []string{"1.1", "1.1"}, "helped": true})
	}
	expect(t, "the count", call[contracts.Why](h, "items/1.1", nil).Item.Helped, 50)
	expectItems(t, h.apply(object{"task": "Cook my porridge", "budget_tokens": 36}), "2.1")

	h.refuses("feedback", object{"helped": true}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "basis")
	h.refuses("feedback", object{"basis": "none", "helped": true}, http.StatusNotFound, contracts.CodeNotFound, "none")
	h.refuses("feedback", object{"items": []string{"9.9"}, "helped": true}, http.StatusNotFound, contracts.CodeNotFound, "9.9")
	h.refuses("items/9.9/uses", nil, http.StatusNotFound, contracts.CodeNotFound, "9.9")
}
