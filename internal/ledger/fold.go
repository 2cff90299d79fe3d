package ledger

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Step is all that one fold needs.
type Step struct {
	Entry   contracts.Entry   `json:"entry"`
	Reading contracts.Reading `json:"reading,omitzero"`
	Links   []contracts.Link  `json:"links,omitempty"`
}

// Outcome is what one fold did, for the store and for the stages that follow.
type Outcome struct {
	Items   []contracts.Item   `json:"items,omitempty"` // the new version of each item that changed
	Unread  []contracts.Unread `json:"unread,omitempty"`
	Effects []contracts.Effect `json:"effects,omitempty"`
	Doubts  []Doubt            `json:"doubts,omitempty"`
	Repeats []Repeat           `json:"repeats,omitempty"`
	Choices []string           `json:"choices,omitempty"` // new items whose words decide something
}

// Doubt is something that the rules will not settle without the person.
type Doubt struct {
	Cause contracts.Cause `json:"cause"`
	New   Cited           `json:"new"` // no id where the words made no item
	Old   []Cited         `json:"old,omitempty"`
	Words string          `json:"words,omitempty"`
	// Held is what relayed words will do once the person confirms them.
	Held []contracts.Correction `json:"held,omitempty"`
}

// Cited is an item's id and words.
type Cited struct {
	ID    string `json:"id,omitempty"`
	Quote string `json:"quote"`
}

func cite(it *item) Cited { return Cited{ID: it.ID, Quote: it.Quote} }

// Repeat is words that said an item again.
type Repeat struct {
	Quote string `json:"quote"`
	Item  Cited  `json:"item"`
	// Elsewhere is set where the item was bound to another conversation.
	Elsewhere bool `json:"elsewhere,omitempty"`
}

// fold is the work on one entry.
type fold struct {
	*Ledger
	Step
	out     Outcome
	changed map[string]bool
	written []stored
}

// Fold applies the next entry.
func (l *Ledger) Fold(step Step) Outcome {
	f := &fold{Ledger: l, Step: step, changed: map[string]bool{}}
	switch entry := step.Entry; {
	case entry.Utterance != nil && entry.Utterance.Role == contracts.RoleUser: // rule 6
		f.hear()
	case entry.Timer != nil:
		f.lapse(*entry.Timer)
	case entry.Feedback != nil:
		f.weigh(*entry.Feedback)
	default:
		for _, correction := range Corrections(entry) {
			f.correct(correction)
		}
	}
	for id := range f.changed {
		f.out.Items = append(f.out.Items, *l.Item(id))
	}
	slices.SortFunc(f.out.Items, func(a, b item) int { return CompareIDs(a.ID, b.ID) })
	l.Put(nil, f.out.Unread)
	return f.out
}

func (f *fold) hear() {
	f.noteUnread()
	drafts := f.Drafts(f.Entry, f.Reading)
	links := make(map[int][]contracts.Link)
	for _, link := range f.Links {
		links[link.Span] = append(links[link.Span], link)
	}
	if f.Entry.Kind == contracts.EntryReread {
		f.reread(drafts, links)
		return
	}
	for i := range f.Reading.Spans {
		f.guarded(&drafts[i], func() { f.act(drafts, i, links[i]) })
	}
	// Last, so that a target for which the same breath made an exception is known.
	for i, span := range f.Reading.Spans {
		if span.Act == contracts.ActRetract {
			f.guarded(&drafts[i], func() { f.retract(&drafts[i], links[i]) })
		}
	}
}

func (f *fold) act(drafts []item, at int, links []contracts.Link) {
	switch span := f.Reading.Spans[at]; span.Act {
	case contracts.ActState, contracts.ActAccept:
		if len(links) == 0 {
			links = f.wordForWord(&drafts[at])
		}
		f.state(&drafts[at], span, links)
	case contracts.ActUndo:
		f.undo(drafts, at)
	case contracts.ActKeep:
		f.keepSaid(drafts, at, links)
	case contracts.ActClose:
		f.closeMatter(drafts[at].Scope[contracts.ScopeMatter])
	}
}

// wordForWord links an item to those with the very same words, which it takes no model to see.
func (f *fold) wordForWord(it *item) (links []contracts.Link) {
	for _, place := range f.placesLike(it) {
		old := f.items[place]
		// In one message, the same value may be given for two things: "4 stars for the hotel, 4 stars for dinner".
		if old.Source.Entry == it.Source.Entry && (len(links) > 0 || !it.Strength.Hard()) {
			break
		}
		if len(old.Quote) == len(it.Quote) && strings.EqualFold(old.Quote, it.Quote) && old.Status == contracts.StatusActive &&
			old.InReplyTo == it.InReplyTo && old.Negative == it.Negative && Agree(it.Values, old.Values) <= Equal {
			links = append(links, contracts.Link{Item: old.ID, Relation: contracts.RelationRepeats, Confidence: 1})
		}
	}
	return links
}

func (f *fold) noteUnread() {
	said := f.Entry.Utterance
	words := contracts.Unread{
		Entry: sourceEntry(f.Entry), Utterance: said.ID, Speaker: said.Speaker, Conversation: said.Conversation,
		Text: said.Text, Why: contracts.UnreadFailed,
	}
	if !f.Reading.Failed {
		var foreign []string
		for _, span := range f.Reading.Spans {
			if span.Act == contracts.ActUnread {
				foreign = append(foreign, span.Quote)
			}
		}
		words.Text, words.Why = strings.Join(foreign, " "), contracts.UnreadLanguage
	}
	switch {
	case words.Text != "":
		f.out.Unread = append(f.out.Unread, words)
		f.out.Effects = append(f.out.Effects, contracts.Effect{Kind: contracts.EffectUnread, ID: said.ID})
	case f.HasUnread(said.ID):
		words.Settled = true
		f.out.Unread = append(f.out.Unread, words)
	}
}

func (f *fold) store(it *item) {
	f.written = append(f.written, stored{it.ID, f.Item(it.ID)})
	f.put(it)
	f.changed[it.ID] = true
}

// edit stores a changed copy of an item, and returns it.
func (f *fold) edit(id string, change func(*item)) *item {
	next := *f.Item(id)
	change(&next)
	f.store(&next)
	return &next
}

func (f *fold) effect(kind contracts.EffectKind, it *item, by string) {
	f.out.Effects = append(f.out.Effects, contracts.Effect{Kind: kind, ID: it.ID, By: by, Words: it.Quote})
}

// end takes an item out of force, with nothing in its place.
func (f *fold) end(id string, status contracts.Status) {
	f.effect(contracts.EffectKind(status), f.edit(id, func(it *item) { f.retire(it, status) }), "")
}

func (f *fold) retire(it *item, status contracts.Status) {
	if it.Status.Live() {
		it.Relations.WasToCheck = it.Status == contracts.StatusToCheck
	}
	it.Status, it.Relations.EndedIn = status, f.Entry.Seq
}

// replace puts one stored item in the place of another. It takes over the exceptions that the other made.
func (f *fold) replace(oldID, newID string) {
	old := f.edit(oldID, func(it *item) {
		f.retire(it, contracts.StatusReplaced)
		it.Relations.ReplacedBy = newID
	})
	f.edit(newID, func(it *item) {
		it.Relations.Replaces = with(it.Relations.Replaces, oldID)
		it.Relations.ConflictsWith = without(it.Relations.ConflictsWith, oldID)
		it.Relations.Overrides = without(it.Relations.Overrides, oldID)
		if old.Kind != contracts.KindStop || it.Kind == contracts.KindStop {
			it.Relations.Overrides = without(with(it.Relations.Overrides, old.Relations.Overrides...), newID)
		}
	})
	f.effect(contracts.EffectReplaced, old, newID)
}

// override makes one stored item an exception to another.
func (f *fold) override(generalID, narrowID string) {
	f.edit(narrowID, func(it *item) {
		it.Relations.Overrides = with(it.Relations.Overrides, generalID)
		it.Relations.ConflictsWith = without(it.Relations.ConflictsWith, generalID)
	})
	f.effect(contracts.EffectOverridden, f.Item(generalID), narrowID)
}

// revive puts an item back in force, and cuts its tie to whatever replaced it.
func (f *fold) revive(id string) {
	if successor := f.Item(id).Relations.ReplacedBy; successor != "" {
		f.edit(successor, func(it *item) { it.Relations.Replaces = without(it.Relations.Replaces, id) })
	}
	revived := f.edit(id, func(it *item) {
		if it.Status = contracts.StatusActive; it.Relations.WasToCheck {
			it.Status = contracts.StatusToCheck
		}
		it.Relations.ReplacedBy, it.Relations.EndedIn, it.Relations.WasToCheck = "", 0, false
	})
	if f.effect(contracts.EffectRevived, revived, ""); revived.Paid {
		f.out.Choices = with(f.out.Choices, id) // its decision was withdrawn with it
	}
}
