package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"maps"
	"slices"
	"sync"
	"weak"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/quickjson"
)

// sharedItems lets all the stages in a process hold one copy of an item. It finds one by its stored
// bytes, and keeps none alive, so what is erased or pushed out goes from here too.
type sharedItems struct {
	mu      sync.Mutex
	byBody  map[bodyKey]weak.Pointer[contracts.Item]
	pruneAt int
}

type bodyKey [16]byte

type keyedItem struct {
	key  bodyKey
	item *contracts.Item
}

func keyOf(body []byte) bodyKey {
	sum := sha256.Sum256(body)
	return bodyKey(sum[:])
}

func (s *sharedItems) find(key bodyKey) *contracts.Item {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byBody[key].Value()
}

func (s *sharedItems) add(key bodyKey, it *contracts.Item) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byBody == nil {
		s.byBody = map[bodyKey]weak.Pointer[contracts.Item]{}
	}
	if s.byBody[key] = weak.Make(it); len(s.byBody) > s.pruneAt {
		maps.DeleteFunc(s.byBody, func(_ bodyKey, held weak.Pointer[contracts.Item]) bool { return held.Value() == nil })
		s.pruneAt = 2*len(s.byBody) + 1024
	}
}

func (s *sharedItems) in(d *delta) []*contracts.Item {
	items := make([]*contracts.Item, len(d.bodies[Items.name]))
	for i, body := range d.bodies[Items.name] {
		key := keyOf(body)
		if items[i] = s.find(key); items[i] != nil {
			continue
		}
		it := new(contracts.Item)
		if err := quickjson.Unmarshal(body, it); err != nil {
			d.err = errors.Join(d.err, err)
			return nil
		}
		it.Values = slices.Clone(it.Values) // the decoder leaves room to spare
		items[i] = it
		s.add(key, it)
	}
	return items
}

// SharedItems is Items.Between for a caller who will hold them, and change none.
func (s *Store) SharedItems(ctx context.Context, space string, after, upTo uint64) ([]*contracts.Item, error) {
	d := s.between(ctx, space, after, upTo, "'items'")
	items := s.items.in(d)
	return items, d.err
}
