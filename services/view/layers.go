package view

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/stage"
)

// rivals finds the items of one space that say the same as those of another, or go against them.
// It remembers its answers until the space changes.
type rivals struct {
	sync.Mutex
	revision uint64
	index    *linker.Index
	known    map[[sha256.Size]byte][]ledger.Rival
}

// rivalsIn must be called, and its result used, within a read of the space.
func (s *service) rivalsIn(ctx context.Context, st state, revision uint64) func(contracts.Item) []ledger.Rival {
	return func(it contracts.Item) []ledger.Rival {
		r := st.rivals
		r.Lock()
		defer r.Unlock()
		if r.index == nil || r.revision != revision || len(r.known) > contracts.MaxItems {
			r.revision, r.index, r.known = revision, linker.NewIndex(), map[[sha256.Size]byte][]ledger.Rival{}
			for _, shared := range st.Items() {
				r.index.Put(shared)
			}
		}
		key := sha256.Sum256(fmt.Append(nil, it.Quote, it.Kind, it.Strength, it.Subject, it.About, it.Scope, it.Validity.From.Unix(), it.Validity.Until.Unix()))
		found, known := r.known[key]
		if !known {
			step := ledger.Restated(it)
			s.Attempt(0, func() { step.Links = s.linker.Link(ctx, st.Ledger, r.index, step) })
			found = st.Rivals(step)
			r.known[key] = found
		}
		return found
	}
}

// addLayers joins to a briefing what applies from the spaces that it draws on, and from those that they do.
func (s *service) addLayers(ctx context.Context, space string, b *briefing, m moment) error {
	if revision := m.asOf.Revision; revision != nil && len(b.layers) > 0 {
		// Revisions are a space's own, so a layer is read as of the time of that one.
		folds, err := s.Store.Folded(ctx, space, *revision-1, *revision)
		if err != nil || len(folds) == 0 {
			return err
		}
		m.asOf = contracts.AsOf{Time: folds[0].Entry.ReceivedAt}
	}
	task := b.task
	task.Conversation = ""
	for i := 0; i < len(b.layers); i++ {
		layer := b.layers[i]
		err := s.read(ctx, layer, m, func(st state, r reach) error {
			for _, further := range st.agenda.Layers() {
				if further != space && !slices.Contains(b.layers, further) {
					b.layers = append(b.layers, further)
				}
			}
			b.Clashes = append(b.Clashes, b.Set.AddLayer(layer, st.Applicable(task), s.rivalsIn(ctx, st, r.revision))...)
			st.LoseLayerPremises(layer, b.Decisions)
			fresh, err := s.freshness(ctx, st, r, "")
			b.Freshness.Behind, b.Freshness.Unread = b.Freshness.Behind+fresh.Behind, append(b.Freshness.Unread, fresh.Unread...)
			return err
		})
		if err != nil {
			return err
		}
		if len(b.layers) > ledger.MaxLayers {
			return contracts.Problemf(contracts.CodeConflict, "the space draws on more than %d others, directly or through them; drop a layer", ledger.MaxLayers)
		}
	}
	return nil
}

func (s *service) layers(ctx context.Context, space string, _ struct{}) (layering contracts.Layering, err error) {
	err = s.read(ctx, space, present, func(st state, _ reach) error {
		layering.Spaces = append([]string{}, st.agenda.Layers()...)
		return nil
	})
	return layering, err
}

// offers finds the rules that were also said in another space, and that the layer above both lacks.
func (s *service) offers(ctx context.Context, space string, asked stage.Comparison) (list contracts.Offers, err error) {
	siblings := asked.Siblings
	var rules []contracts.Item
	err = s.read(ctx, space, present, func(st state, _ reach) error {
		for _, it := range st.Items() {
			if isLesson(it) && (asked.Entry == 0 || it.Source.Entry == asked.Entry) {
				rules = append(rules, *it)
			}
		}
		return nil
	})
	list.Offers = []contracts.Offer{}
	for _, sibling := range slices.Sorted(maps.Keys(siblings)) {
		if err != nil {
			break
		}
		var twice, above []contracts.Item
		if twice, err = s.saidIn(ctx, sibling, rules); err == nil {
			above, err = s.saidIn(ctx, siblings[sibling], twice)
		}
		for _, it := range twice {
			same := func(other contracts.Item) bool { return other.ID == it.ID }
			if rules = slices.DeleteFunc(rules, same); !slices.ContainsFunc(above, same) {
				list.Offers = append(list.Offers, contracts.Offer{Item: it, AlsoIn: sibling, To: siblings[sibling]})
			}
		}
	}
	return list, err
}

// isLesson reports whether an item is a standing rule that the person said. A rule file belongs to its project.
func isLesson(it *contracts.Item) bool {
	return it.Status == contracts.StatusActive && it.Life == contracts.LifeLasting && it.Source.Channel != contracts.ChannelFile &&
		it.Kind != contracts.KindFact && it.Kind != contracts.KindPermission && it.Validity.Until.IsZero()
}

// saidIn returns those of some items that a space has too.
func (s *service) saidIn(ctx context.Context, space string, items []contracts.Item) (found []contracts.Item, err error) {
	err = s.read(ctx, space, present, func(st state, r reach) error {
		rivalsOf := s.rivalsIn(ctx, st, r.revision)
		for _, it := range items {
			if slices.ContainsFunc(rivalsOf(it), func(rival ledger.Rival) bool { return rival.Rivalry == ledger.Duplicates }) {
				found = append(found, it)
			}
		}
		return nil
	})
	return found, err
}
