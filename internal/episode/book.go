package episode

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

const idPrefix = ledger.PrefixEpisode

// held is an episode in a book.
type held struct {
	id       string
	record   Record
	touched  uint64 // the entry of its last step
	restsOn  string
	proposed bool
	outdated bool
	broken   bool
	terms    func() []string
}

// Book is a space's episodes, folded from its log.
type Book struct {
	episodes map[string]*held
	byMemory map[string]*held
	bySource map[string]*held
	resting  map[string][]*held // by the item, decision or open check that they were drafted from

	proposals map[contracts.EpisodePriority][]*held // oldest first
	lapsed    int
	agents    []turn

	// present has a bit for each entry that is not erased.
	present []uint64
}

// NewBook returns an empty book.
func NewBook() *Book {
	return &Book{
		episodes: map[string]*held{}, byMemory: map[string]*held{}, bySource: map[string]*held{},
		resting: map[string][]*held{}, proposals: map[contracts.EpisodePriority][]*held{},
	}
}

// Fold takes in the next entry, of whatever kind.
func (b *Book) Fold(step ledger.Step, outcome ledger.Outcome) {
	entry := step.Entry
	if entry.Kind == contracts.EntryErased {
		return
	}
	for uint64(len(b.present)) <= entry.Seq/64 {
		b.present = append(b.present, 0)
	}
	b.present[entry.Seq/64] |= 1 << (entry.Seq % 64)
	if entry.Episode != nil {
		b.take(entry)
		return
	}
	for _, it := range outcome.Items {
		b.outdate(it.ID, !it.Status.Live())
	}
	for _, c := range ledger.Corrections(entry) {
		onAgenda := strings.HasPrefix(c.Target, ledger.PrefixCheck) || strings.HasPrefix(c.Target, ledger.PrefixDecision)
		if onAgenda && (c.Action == contracts.ActionMet || c.Action == contracts.ActionEnd) {
			b.outdate(c.Target, true)
		}
	}
	b.draft(step, outcome)
}

func (b *Book) outdate(id string, outdated bool) {
	for _, h := range b.resting[id] {
		h.outdated = outdated
	}
}

// IDOf returns the episode that an entry is a step of.
func IDOf(entry contracts.Entry) string {
	return cmp.Or(entry.Episode.Episode, ledger.ID(idPrefix, entry.Seq, 1))
}

// take folds a step. Where an earlier one was erased it goes on with what there is, and the checksums disagree.
func (b *Book) take(entry contracts.Entry) {
	event, id := entry.Episode, IDOf(entry)
	h := b.episodes[id]
	if h == nil {
		h = &held{id: id, restsOn: event.RestsOn}
		h.record.Heed.Status = contracts.EpisodeDraft
		b.add(h)
	}
	if h.proposed {
		priority := priorityOf(&h.record)
		b.proposals[priority] = without(b.proposals[priority], h)
	}
	if event.Record != nil {
		h.record = *event.Record
		b.byMemory[h.record.Memory.MemoryID], b.bySource[event.Source] = h, h
	}
	// Whoever corrects an episode has seen it as it stands, and so seals it anew.
	stillBroken := h.broken && event.Act != contracts.EpisodeCorrect
	h.broken = stillBroken || (event.Before != "" && event.Before != checksumOf(h.record))
	h.record = after(h.record, event)
	h.broken = h.broken || event.After != checksumOf(h.record)
	stamp(&h.record, event.After)
	h.proposed, h.touched = false, entry.Seq
	h.index()
}

func (h *held) index() { h.terms = sync.OnceValue(func() []string { return termsOf(&h.record) }) }

func (b *Book) add(h *held) {
	if b.episodes[h.id] = h; h.restsOn != "" {
		b.resting[h.restsOn] = append(b.resting[h.restsOn], h)
	}
}

func without(list []*held, h *held) []*held {
	return slices.DeleteFunc(list, func(other *held) bool { return other == h })
}

func (b *Book) find(id string) (*held, error) {
	if h := cmp.Or(b.episodes[id], b.byMemory[id]); h != nil {
		return h, nil
	}
	return nil, contracts.Problemf(contracts.CodeNotFound, "there is no episode %.60q", id)
}

// Episode returns an episode by its id or its memory_id.
func (b *Book) Episode(id string) (contracts.Episode, error) {
	h, err := b.find(id)
	if err != nil {
		return contracts.Episode{}, err
	}
	r := clone(h.record)
	if h.proposed {
		stamp(&r, checksumOf(r))
	}
	episode := contracts.Episode{
		ID: h.id, Status: r.Heed.Status, Priority: priorityOf(&r), Agent: agentOf(&r), Human: humanOf(&r), Summary: summaryOf(&r),
		Proposed: h.proposed, Outdated: h.outdated, Broken: h.broken, Record: r,
	}
	if episode.Status == contracts.EpisodeDraft || episode.Status == contracts.EpisodeConfirmed {
		episode.Missing = b.gaps(h)
	}
	return episode, nil
}

// Select returns the ids of the episodes that a request asks for, oldest first.
func (b *Book) Select(request contracts.EpisodesRequest) []string {
	ids := slices.DeleteFunc(slices.Collect(maps.Keys(b.episodes)), func(id string) bool {
		h := b.episodes[id]
		ended := h.record.Heed.Status == contracts.EpisodeDeprecated || (h.proposed && h.outdated)
		if ended && !request.All && request.Status != contracts.EpisodeDeprecated {
			return true
		}
		return differs(request.Status, h.record.Heed.Status) || differs(request.Priority, priorityOf(&h.record)) ||
			differs(request.Agent, agentOf(&h.record)) || differs(request.Human, humanOf(&h.record))
	})
	slices.SortFunc(ids, ledger.CompareIDs)
	return ids
}

func differs[T ~string](wanted, got T) bool {
	return wanted != "" && !strings.EqualFold(string(wanted), string(got))
}

// Lapsed counts the drafts that gave way to newer ones.
func (b *Book) Lapsed() int { return b.lapsed }
