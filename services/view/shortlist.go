package view

import (
	"slices"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/relevance"
)

// finder keeps an apply in a large space from going through every item. It is built at the first need.
type finder struct {
	built   sync.Once
	cohorts *ledger.Cohorts
	index   *relevance.Index
}

// put must be called with the space's copy locked.
func (f *finder) put(changes []ledger.Replacement) {
	if f.cohorts != nil {
		f.cohorts.Put(changes)
		f.index.Put(changes)
	}
}

func (f *finder) build(l *ledger.Ledger, ranker *relevance.Ranker) {
	all := make([]ledger.Replacement, len(l.Items()))
	for place, it := range l.Items() {
		all[place] = ledger.Replacement{Place: place, New: it}
	}
	f.cohorts, f.index = ledger.NewCohorts(l), ranker.NewIndex()
	f.put(all)
}

// suffices reports whether a shortlist serves. A layer or an authoritative observation can hide any item.
func (st state) suffices(observations []contracts.Observation) bool {
	authoritative := slices.ContainsFunc(observations, func(o contracts.Observation) bool { return o.Authoritative })
	return st.Live() > ledger.ListedInFull && len(st.agenda.Layers()) == 0 && !authoritative
}

// shortlist fills in a briefing's items, with the questions and decisions about them.
func (s *service) shortlist(st state, b *briefing) {
	f := st.finder
	f.built.Do(func() { f.build(st.Ledger, s.Ranker) })
	f.index.Score(b.task.Task, func(scores []float32) {
		set, places := f.cohorts.Shortlist(b.task, b.Request, scores)
		b.Set, b.Relevance = set, f.index.Pick(b.task.Task, places, scores).Refine
		b.originals = make(map[string]*contracts.Item, len(places))
		for _, place := range places {
			b.originals[st.Items()[place].ID] = st.Items()[place]
		}
	})

	ids := make([]string, len(b.Set.Items))
	for i := range ids {
		ids[i] = b.Set.Items[i].ID
	}
	b.Questions, b.Decisions = st.agenda.QuestionsAbout(ids...), st.agenda.Reviewed(st.agenda.DecisionsAbout(ids...))
}
