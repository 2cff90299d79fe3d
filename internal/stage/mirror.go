package stage

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/internal/store"
)

// mirroredSpaces bounds the spaces that one stage holds in memory.
const mirroredSpaces = 256

// Mirror keeps the state of the busiest spaces in memory, each at a known revision.
type Mirror[S any] struct {
	empty   func() S
	catchUp CatchUp[S]
	spaces  *lru.Cache[string, *Copy[S]]
}

// CatchUp brings a space's state from one revision to a later one, from the projection.
type CatchUp[S any] func(ctx context.Context, state S, space string, from, to uint64) error

// Copy is one space's state. Its lock guards the fields.
type Copy[S any] struct {
	sync.RWMutex
	State    S
	Revision uint64
	// cursor is that under which an ordered stage last loaded or moved it.
	cursor store.Cursor
}

// NewMirror returns an empty mirror.
func NewMirror[S any](empty func() S, catchUp CatchUp[S]) *Mirror[S] {
	spaces, _ := lru.New[string, *Copy[S]](mirroredSpaces) // fails only on a size below 1
	m := &Mirror[S]{empty: empty, catchUp: catchUp, spaces: spaces}
	enlist(m)
	return m
}

// Of returns a space's copy, at whatever revision it has.
func (m *Mirror[S]) Of(space string) *Copy[S] {
	if held, ok := m.spaces.Get(space); ok {
		return held
	}
	fresh := &Copy[S]{State: m.empty()}
	if rival, raced, _ := m.spaces.PeekOrAdd(space, fresh); raced {
		return rival
	}
	return fresh
}

// Move brings a locked copy to a revision. After an error it is empty.
func (m *Mirror[S]) Move(ctx context.Context, held *Copy[S], space string, revision uint64) error {
	if held.Revision > revision {
		m.Clear(held)
	}
	if held.Revision == revision {
		return nil
	}
	if err := m.catchUp(ctx, held.State, space, held.Revision, revision); err != nil {
		m.Clear(held)
		return err
	}
	held.Revision = revision
	return nil
}

// Clear empties a locked copy.
func (m *Mirror[S]) Clear(held *Copy[S]) {
	held.State, held.Revision, held.cursor = m.empty(), 0, store.Cursor{}
}

// Read calls use with a space's state at a revision or a later one. Many may read at once.
func (m *Mirror[S]) Read(ctx context.Context, space string, least uint64, use func(state S, revision uint64) error) error {
	held := m.Of(space)
	for held.RLock(); held.Revision < least; held.RLock() {
		held.RUnlock()
		held.Lock()
		err := m.Move(ctx, held, space, max(held.Revision, least))
		held.Unlock()
		if err != nil {
			return err
		}
	}
	defer held.RUnlock()
	return use(held.State, held.Revision)
}
