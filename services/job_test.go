package services_test

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/store/storetest"
	"github.com/heed-project/heed/services"
)

// mainJob says a thing, changes it, applies it, catches a draft and repeats a rule.
func mainJob(h heed) {
	t := h.t
	t.Helper()
	first := h.say(required("Keep replies under 50 words.", "replies"))
	expect(t, "the first receipt", first, contracts.Receipt{ID: "@1", Seq: 1})
	h.say(banned(`Never use the word "synergy".`))
	h.say(contracts.Utterance{Text: "Always use the word synergy.", Role: contracts.RoleAssistant})
	h.say(required("Actually, keep replies under 10 words.", "replies"))

	answer := h.apply(nil)
	expectItems(t, answer, "2.1", "4.1")
	if !strings.Contains(answer.Prompt, "under 10 words") || strings.Contains(answer.Prompt, "50") || answer.Revision != 4 {
		t.Errorf("revision %d has the prompt\n%s", answer.Revision, answer.Prompt)
	}
	expectItems(t, h.in("elsewhere").apply(nil))

	expect(t, "the verdict on a banned word", h.check("We value synergy.").Verdict, contracts.VerdictFail)
	expect(t, "the verdict on a long draft", h.check(strings.Repeat("word ", 11)).Verdict, contracts.VerdictFail)
	good := h.check("We work well together.")
	expect(t, "the verdict on a good draft", good.Verdict, contracts.VerdictPass)
	expect(t, "the basis of a check", good.Basis, answer.Basis)

	again := call[contracts.Receipt](h, "utterances?wait=true", banned(`Never use the word "synergy".`))
	expect(t, "the change of a repeat", again.Change.Line, "repeated 2.1")
	expect(t, "the basis after a repeat", h.apply(nil).Basis, answer.Basis)
	if signals := call[contracts.Signals](h, "signals", nil).Signals; len(signals) != 1 || signals[0].Item != "2.1" {
		t.Errorf("the signals are %+v", signals)
	}
	why := call[contracts.Why](h, "items/1.1", nil)
	if why.Item.Relations.ReplacedBy != "4.1" || why.Utterance.ID != "@1" || len(why.History) != 2 || len(why.Related) != 1 {
		t.Errorf("why is %+v", why)
	}
	expect(t, "the count of change lines", len(call[contracts.Changes](h, "changes", nil).Changes), 5)
}

func TestTheMainJob(t *testing.T) {
	t.Parallel()
	mainJob(start(t, services.Config{}))
}

func TestTheMainJobOnPostgres(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{DB: storetest.Postgres(t)})
	mainJob(h)
	// PostgreSQL keeps no NUL in a text.
	said := h.say(contracts.Utterance{Text: "Never print a\x00b."})
	expect(t, "the text", call[contracts.StoredUtterance](h, "utterances/"+said.ID, nil).Text, "Never print a\x00b.")
	h.refuses("utterances/a%00b", nil, http.StatusUnprocessableEntity, contracts.CodeInvalid, "control character")
}

func TestAsOf(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	h.say(banned("Never book hostels."))
	h.correct(contracts.ActionEnd, "1.1")
	h.say(banned("Never use emoji."))
	changes := call[contracts.Changes](h, "changes", nil).Changes
	for revision, want := range [][]string{nil, {"1.1"}, nil, {"3.1"}} {
		at := changes[0].ReceivedAt.Add(-time.Microsecond)
		if revision > 0 {
			at = changes[revision-1].ReceivedAt
		}
		for _, asOf := range []any{revision, at.Format(time.RFC3339Nano)} {
			answer := h.apply(object{"as_of": asOf})
			expectItems(t, answer, want...)
			expect(t, "the revision", answer.Revision, uint64(revision))
			expect(t, "the count of items", call[contracts.Items](h, "items?as_of="+url.QueryEscape(fmt.Sprint(asOf)), nil).Total, len(want))
		}
	}
	expectItems(t, h.apply(nil), "3.1")
	h.refuses("apply", object{"as_of": 4}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "ahead of the log")
}

func TestListsArePaged(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	var items, changes, decisions []string
	for i := 1; i <= 11; i++ {
		said := required(fmt.Sprintf("Always keep shelf %d clear.", i), "shelf")
		said.Conversation = fmt.Sprint("room ", i)
		said.File = "rules.md"
		h.say(said)
		call[contracts.Receipt](h, "decisions", contracts.Choice{Question: "Which box?", Choice: fmt.Sprint("Box ", i)})
		items, decisions = append(items, fmt.Sprintf("%d.1", 2*i-1)), append(decisions, fmt.Sprintf("d%d.1", 2*i))
		changes = append(changes, fmt.Sprint(2*i-1), fmt.Sprint(2*i))
	}
	for path, want := range map[string][]string{"items": items, "changes": changes, "decisions": decisions} {
		var got []string
		for after, more := "", true; more; more = after != "" {
			page := call[struct {
				contracts.Page
				Items, Decisions []struct{ ID string }
				Changes          []contracts.Change
			}](h, path+"?limit=4&after="+after, nil)
			before := len(got)
			for _, record := range slices.Concat(page.Items, page.Decisions) {
				got = append(got, record.ID)
			}
			for _, change := range page.Changes {
				got = append(got, fmt.Sprint(change.Seq))
			}
			if after = page.Next; page.Total != len(want) || len(got)-before != min(4, len(want)-before) {
				t.Fatalf("a page of %s is %+v", path, page)
			}
		}
		expect(t, path, fmt.Sprint(got), fmt.Sprint(want))
	}
	expect(t, "the count in one conversation", call[contracts.Items](h, "items?conversation=room+3", nil).Total, 1)
	expect(t, "the count with some words", call[contracts.Items](h, "items?search=SHELF+1", nil).Total, 3)
}

func TestCorrectionsAreEntries(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	local, trip := required("Always sign with my name.", "sign"), required("The hotel must have a lift.", "hotel")
	local.Conversation, trip.Scope = "one", contracts.Scope{"matter": "Oslo trip"}
	h.say(local)
	h.say(trip)
	h.say(claimed("My knee is bad.", contracts.Claim{Strength: contracts.StrengthPrefer, Inferred: true}))
	for _, step := range []struct {
		action       contracts.Action
		target, line string
		applies      []string
	}{
		{contracts.ActionKeep, "1.1", "kept 1.1", []string{"1.1", "2.1", "3.1"}},
		{contracts.ActionConfirm, "3.1", "confirmed 3.1", []string{"1.1", "2.1", "3.1"}},
		{contracts.ActionEnd, "3.1", "ended 3.1", []string{"1.1", "2.1"}},
		{contracts.ActionMet, "1.1", "met 1.1", []string{"2.1"}},
		{contracts.ActionRevive, "3.1", "revived 3.1", []string{"2.1", "3.1"}},
		{contracts.ActionCloseMatter, "Oslo trip", "expired 2.1", []string{"3.1"}},
	} {
		if change := h.correct(step.action, step.target).Change; change == nil || change.Line != step.line || change.By.Key == "" {
			t.Errorf("%s gave the change %+v", step.action, change)
		}
		expectItems(t, h.apply(nil), step.applies...)
	}
	call[contracts.Receipt](h, "corrections", object{"action": "retag", "target": "3.1", "tags": object{"subject": "Ana"}})
	expectItems(t, h.apply(object{"subjects": []string{"Ben"}}))

	h.refuses("corrections", object{"action": "end", "target": "9.9"}, http.StatusNotFound, contracts.CodeNotFound, "9.9")
	h.refuses("corrections", object{"action": "end", "target": "1.1"}, http.StatusConflict, contracts.CodeConflict, "met")
	h.refuses("corrections", object{"action": "retag", "target": "3.1", "tags": object{"rule": "1 +"}}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "rule")
	expect(t, "the count of entries", h.entries(), 10)
}

func TestQuestionsDecisionsAndOpenChecks(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	heard := required("The table must seat fifteen.", "table")
	heard.Channel, heard.Uncertain = contracts.ChannelVoice, []string{"fifteen"}
	h.say(heard)
	expect(t, "the count of questions", len(h.apply(nil).Questions), 1)
	h.refuses("questions/q1.1/answer", object{"option": "z"}, http.StatusUnprocessableEntity, contracts.CodeInvalid, "a, b")
	call[contracts.Receipt](h, "questions/q1.1/answer", object{"option": "A"})
	h.refuses("questions/q1.1/answer", object{"option": "a"}, http.StatusNotFound, contracts.CodeNotFound, "no open question")
	expect(t, "the status", call[contracts.Why](h, "items/1.1", nil).Item.Status, contracts.StatusActive)

	h.refuses("decisions", contracts.Choice{Question: "Where?", Choice: "Here", Premises: []string{"7.1"}}, http.StatusNotFound, contracts.CodeNotFound, "7.1")
	decision := call[contracts.Receipt](h, "decisions", contracts.Choice{Question: "Where?", Choice: "The mill", Premises: []string{"1.1"}, Irreversible: true})
	check := call[contracts.Receipt](h, "open-checks", object{"text": "Whether it opens on Sunday", "due": "2026-06-01T00:00:00Z"})
	expect(t, "the checks due early", len(h.apply(object{"now": "2026-05-01T00:00:00Z"}).DueChecks), 0)
	expect(t, "the checks due late", len(h.apply(object{"now": "2026-06-02T00:00:00Z"}).DueChecks), 1)
	expect(t, "the change", h.correct(contracts.ActionMet, check.ID).Change.Line, "met c4.1")

	expect(t, "the change", h.correct(contracts.ActionEnd, "1.1").Change.Line, "ended 1.1, asked q6.1, flagged "+decision.ID)
	call[contracts.Receipt](h, "questions/q6.1/answer", object{"option": "b"})
	expect(t, "the decisions in force", call[contracts.Decisions](h, "decisions", nil).Total, 0)
	expect(t, "all questions", call[contracts.Questions](h, "questions?all=true", nil).Total, 2)
}

func TestTheServerEndsWhenIdleOrAsked(t *testing.T) {
	t.Parallel()
	<-start(t, services.Config{Only: []string{"gateway"}, IdleExit: time.Millisecond}).Done()

	h := start(t, services.Config{Only: []string{"gateway"}})
	call[contracts.ServerStatus](h, "/v1/stop", "")
	<-h.Done()
}
