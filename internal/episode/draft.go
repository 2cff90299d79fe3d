package episode

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

// These bound what a space holds beyond the episodes that someone has acted on.
const (
	proposalsKept     = 200 // of each priority
	conversationsKept = 256
)

// turn says which agent last spoke in a conversation.
type turn struct{ conversation, agent string }

// verb is what happened, in English and in Chinese.
type verb struct{ en, zh string }

var (
	laidDown = verb{"Laid down", "确立"}
	changed  = verb{"Changed to", "改为"}
	withdrew = verb{"Withdrawn", "撤回"}
	repeated = verb{"Said again", "再次提出"}
	decided  = verb{"Decided", "决定"}
	leftOpen = verb{"Left open", "未完成"}
)

func (v verb) of(text string) string {
	if words.HasHan(text) {
		return v.zh + "：" + text
	}
	return v.en + ": " + text
}

// draft proposes an episode for each turning point of an entry.
func (b *Book) draft(step ledger.Step, outcome ledger.Outcome) {
	entry := step.Entry
	agent := b.agentIn(entry.Utterance)
	for i, t := range turningsOf(step, outcome) {
		again := func(h *held) bool { return h.record.Heed.Trigger == t.trigger }
		if slices.ContainsFunc(b.resting[t.restsOn], again) {
			continue
		}
		h := &held{id: ledger.ID(idPrefix, entry.Seq, i+1), record: t.record(entry, agent), touched: entry.Seq, restsOn: t.restsOn, proposed: true}
		h.index()
		b.add(h)
		priority := priorityOf(&h.record)
		if b.proposals[priority] = append(b.proposals[priority], h); len(b.proposals[priority]) > proposalsKept {
			b.lapse(priority)
		}
	}
}

func (b *Book) lapse(priority contracts.EpisodePriority) {
	oldest := b.proposals[priority][0]
	b.proposals[priority] = without(b.proposals[priority], oldest)
	if b.resting[oldest.restsOn] = without(b.resting[oldest.restsOn], oldest); len(b.resting[oldest.restsOn]) == 0 {
		delete(b.resting, oldest.restsOn)
	}
	delete(b.episodes, oldest.id)
	b.lapsed++
}

// agentIn returns the assistant that last spoke under a name of its own in an utterance's conversation.
func (b *Book) agentIn(u *contracts.Utterance) string {
	if u == nil {
		return ""
	}
	here := func(t turn) bool { return t.conversation == u.Conversation }
	if u.Role == contracts.RoleAssistant && u.Speaker != string(contracts.RoleAssistant) {
		b.agents = append(slices.DeleteFunc(b.agents, here), turn{u.Conversation, u.Speaker})
		b.agents = b.agents[max(0, len(b.agents)-conversationsKept):]
	}
	if at := slices.IndexFunc(b.agents, here); at >= 0 {
		return b.agents[at].agent
	}
	return ""
}

// record fills only what the entry supports. It quotes whole, so that an erasure finds the words, and it holds
// no stock sentence, which an erasure would take for a quote.
func (t turning) record(entry contracts.Entry, agent string) (r Record) {
	m, path := &r.Memory, fmt.Sprint(entryPath, entry.Seq)
	m.Protocol, m.Version, m.Integrity.CreatedAt = protocol, formatVersion, entry.ReceivedAt.UTC().Format(time.RFC3339)
	m.Subject.ID, m.Relationship.Human = agent, t.human
	m.Shared.Event = t.verb.of(cmp.Or(t.words, t.was))
	m.Shared.TurningPoint = m.Shared.Event
	m.History.Path, m.History.Evidence, m.History.Why = path, []string{path}, t.why
	m.Restore.Next, r.Machine.Facts = t.next, t.facts
	if entry.Utterance != nil && t.words != "" {
		m.Human.Expression = t.words
	}
	if t.was != "" {
		m.Machine.Before = []string{t.was}
	}
	switch t.verb {
	case leftOpen:
		m.Restore.Position, m.Restore.Unfinished = t.words, []string{t.words}
	case laidDown, changed, repeated:
		m.Shared.Understanding, m.Machine.After = t.words, []string{t.words}
		// That they meant just what they said is a reading, until they say so.
		m.Human.Intent, r.Heed.Inferred = []string{t.words}, []string{"human_side.intent"}
	}
	r.Heed.Trigger = t.trigger
	r.Heed.Priority = priorityOf(&r)
	setStatus(&r, contracts.EpisodeDraft)
	return r
}
