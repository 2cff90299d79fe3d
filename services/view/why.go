package view

import (
	"context"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/store"
)

func (s *service) why(ctx context.Context, space, id string) (why contracts.Why, err error) {
	var revision uint64
	err = s.read(ctx, space, present, func(st state, r reach) error {
		it := st.Item(id)
		if it == nil {
			return contracts.Problemf(contracts.CodeNotFound, "there is no item %.40q", id)
		}
		revision, why.Item = r.revision, *aged(it, time.Now())
		for _, other := range st.Items() {
			if slices.Contains(related(it), other.ID) || slices.Contains(related(other), id) {
				why.Related = append(why.Related, *other)
			}
		}
		why.Questions = st.agenda.QuestionsAbout(id)
		why.Decisions = slices.DeleteFunc(st.agenda.Reviewed(st.agenda.DecisionsAbout(id)), func(d contracts.Decision) bool {
			return d.Item != id && !slices.Contains(d.Premises, id)
		})
		return nil
	})
	if err != nil {
		return why, err
	}
	why.Checks = s.Checker.Explain(why.Item)
	said, err := s.utterance(ctx, space, why.Item.Utterance)
	if err != nil {
		return why, err
	}
	why.Utterance = said.Utterance
	revisions, err := store.Items.Revisions(ctx, s.Store, space, id, revision)
	for i := 0; i < len(revisions) && err == nil; i++ {
		var changes []contracts.Change
		changes, err = store.Changes.Between(ctx, s.Store, space, revisions[i]-1, revisions[i])
		why.History = append(why.History, changes...)
	}
	return why, err
}

func related(it *contracts.Item) []string {
	r := it.Relations
	return slices.Concat(r.Replaces, r.Refines, r.Overrides, r.ConflictsWith)
}

// utterance finds words in the projection, or in the log if they are still on their way.
func (s *service) utterance(ctx context.Context, space, id string) (contracts.StoredUtterance, error) {
	r, err := s.await(ctx, space, present)
	if err != nil {
		return contracts.StoredUtterance{}, err
	}
	folds, err := s.Store.Said(ctx, space, id)
	if len(folds) > 0 && err == nil {
		return contracts.StoredUtterance{Utterance: *folds[0].Entry.Utterance, Seq: folds[0].Entry.Seq, Read: folds[len(folds)-1].Reading}, nil
	} else if err != nil {
		return contracts.StoredUtterance{}, err
	}
	for record, err := range s.Journal.Back(ctx, r.head.Position) {
		if err != nil {
			return contracts.StoredUtterance{}, err
		}
		if said := record.Entry.Utterance; said != nil && said.ID == id {
			return contracts.StoredUtterance{Utterance: *said, Seq: record.Entry.Seq}, nil
		}
		if record.Entry.Seq <= r.revision {
			break
		}
	}
	return contracts.StoredUtterance{}, contracts.Problemf(contracts.CodeNotFound, "there is no utterance %.80q", id)
}
