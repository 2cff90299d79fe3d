package ledger

import (
	"slices"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// retract ends what the words take back.
func (f *fold) retract(said *item, links []contracts.Link) {
	unclear := Doubt{Cause: contracts.CauseUnclearTarget, New: cite(said)}
	for _, link := range links {
		old := f.Item(link.Item)
		switch {
		case !f.inForce(link.Item), !mayTouch(said, old), f.exceptedNow(old.ID):
		case link.Relation == contracts.RelationUnclear, said.Status == contracts.StatusToCheck:
			unclear.Old = append(unclear.Old, cite(old))
		default:
			f.takeBack(said, old)
		}
	}
	if len(unclear.Old) > 0 {
		f.out.Doubts = append(f.out.Doubts, unclear)
	}
}

// mayTouch reports whether words that make no item can act on an old one.
func mayTouch(said, old *item) bool {
	own := old.Subject == "" || samePerson(old.Subject, said.Source.Speaker) ||
		samePerson(old.Subject, said.Subject) || samePerson(old.Source.Speaker, said.Source.Speaker)
	matter, oldMatter := said.Scope[contracts.ScopeMatter], old.Scope[contracts.ScopeMatter]
	return own && !saidAfter(old, said.Source.SaidAt) &&
		(matter == "" || oldMatter == "" || sameMatter(matter, oldMatter)) &&
		(old.Life != contracts.LifeConversation || old.Source.Conversation == said.Source.Conversation)
}

// exceptedNow reports whether this entry made an exception to an item, which then stands elsewhere.
func (f *fold) exceptedNow(id string) bool {
	return slices.ContainsFunc(f.out.Effects, func(e contracts.Effect) bool {
		return e.Kind == contracts.EffectOverridden && e.ID == id && f.Item(e.By).Kind != contracts.KindStop
	})
}

// takeBack ends an item, unless it is paid for (rule 8).
func (f *fold) takeBack(said, old *item) {
	if old.Paid {
		f.out.Doubts = append(f.out.Doubts, Doubt{Cause: contracts.CausePaid, New: cite(said), Old: []Cited{cite(old)}})
		return
	}
	f.end(old.ID, contracts.StatusEnded)
}

// undo takes back the item said just before in this message, or else the speaker's previous message.
// What that had replaced or ended comes back.
func (f *fold) undo(drafts []item, at int) {
	said, previous := &drafts[at], f.Reading.Follows
	for _, link := range f.Links {
		if link.Span > at && link.Relation == contracts.RelationReplaces && f.inForce(link.Item) {
			return // "scratch that, make it 5" says which part is meant
		}
	}
	for i := at - 1; i >= 0; i-- {
		if f.inForce(drafts[i].ID) {
			f.unsay(said, f.Item(drafts[i].ID))
			return
		}
	}
	if previous == 0 {
		return
	}
	// Words that name one of its items take back that one alone.
	terms := slices.DeleteFunc(words.Terms(said.Quote), func(term string) bool { return utf8.RuneCountInString(term) < 2 })
	var named []*item
	for _, it := range f.since(previous) {
		if it.Source.Entry == previous && it.Status.Live() && words.Shared(terms, words.Terms(it.Quote)) > 0 {
			named = append(named, it)
		}
	}
	if len(named) == 1 {
		f.unsay(said, named[0])
		return
	}
	// Newest first, since a message may have replaced its own earlier words.
	for place := len(f.items) - 1; place >= 0; place-- {
		switch it := f.items[place]; {
		case it.Source.Entry == previous && it.Status.Live():
			f.unsay(said, it)
		case it.Relations.GoneBackIn == previous && it.Status.Live():
			f.goForward(it, previous)
		case it.Relations.EndedIn == previous && it.Status != contracts.StatusReplaced:
			f.revive(it.ID)
		}
	}
}

// goForward undoes an entry's going back to an item.
func (f *fold) goForward(it *item, entry uint64) {
	for _, id := range it.Relations.Replaces {
		if f.Item(id).Relations.EndedIn != entry {
			continue
		}
		if f.revive(id); f.inForce(it.ID) && !it.Paid && f.Item(id).Status == contracts.StatusActive {
			f.replace(it.ID, id)
		}
	}
}

func (f *fold) unsay(said, it *item) {
	if f.takeBack(said, it); f.inForce(it.ID) {
		return
	}
	for _, id := range it.Relations.Replaces {
		f.revive(id)
	}
}

// keepSaid makes lasting the item just before the words, or what they point at, or else what the speaker said last.
func (f *fold) keepSaid(drafts []item, at int, links []contracts.Link) {
	said := &drafts[at]
	if at > 0 && f.inForce(drafts[at-1].ID) {
		f.keep(drafts[at-1].ID)
		return
	}
	for _, link := range links {
		if f.inForce(link.Item) && mayTouch(said, f.Item(link.Item)) {
			f.keep(link.Item)
		}
	}
	if len(links) > 0 {
		return
	}
	for _, it := range slices.Backward(f.since(f.Reading.Follows)) {
		if it.Source.Entry == f.Reading.Follows && it.Status.Live() {
			f.keep(it.ID)
			return
		}
	}
}
