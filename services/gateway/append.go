package gateway

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"maps"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

const appendLimit = 10 * time.Second

// appender numbers entries. Gateways need not know of each other: the log takes an entry only from
// one that has seen the entry before it.
type appender struct {
	*stage.Env
	seed  maphash.Seed
	locks [256]sync.Mutex
	tails *lru.Cache[string, *tail]
}

// tail is what a gateway knows of the end of a space's log. With the projection, it covers every
// utterance id, however long ago that was used.
type tail struct {
	seq, position uint64
	receivedAt    time.Time
	unfolded      map[string]place // by utterance id
}

type place struct{ seq, position uint64 }

func newAppender(env *stage.Env) *appender {
	tails, _ := lru.New[string, *tail](4096) // fails only on a size below 1
	return &appender{Env: env, seed: maphash.MakeSeed(), tails: tails}
}

// append stores an entry, or returns the one that already has its utterance id.
func (a *appender) append(ctx context.Context, record journal.Record) (entry contracts.Entry, duplicate bool, err error) {
	lock := &a.locks[maphash.String(a.seed, record.Space)%uint64(len(a.locks))]
	lock.Lock()
	defer lock.Unlock()
	ctx, cancel := context.WithTimeout(ctx, appendLimit)
	defer cancel()

	t, known := a.tails.Get(record.Space)
	if !known {
		t = &tail{unfolded: map[string]place{}}
		a.tails.Add(record.Space, t)
	}
	for stale := !known; ; stale = true {
		cursor, err := a.Store.Cursor(ctx, store.Resolve, record.Space)
		if err == nil && stale {
			err = a.refresh(ctx, t, cursor)
		}
		if err != nil {
			return entry, false, err
		}
		maps.DeleteFunc(t.unfolded, func(_ string, p place) bool { return p.seq <= cursor.Seq })
		if said := record.Entry.Utterance; said != nil {
			if entry, duplicate, err = a.admit(ctx, t, cursor, said); duplicate || err != nil {
				return entry, duplicate, err
			}
		}
		if entry, err = a.store(ctx, t, record); !errors.Is(err, journal.ErrRaced) {
			return entry, false, err
		}
	}
}

// refresh learns of the entries that others appended and that resolve has not folded yet.
func (a *appender) refresh(ctx context.Context, t *tail, cursor store.Cursor) error {
	head, err := a.Journal.Head(ctx, cursor.Space)
	if err != nil {
		return err
	}
	for record, err := range a.Journal.Back(ctx, head.Position) {
		if err != nil {
			return err
		}
		if record.Entry.Seq <= max(t.seq, cursor.Seq) {
			break
		}
		t.note(record)
	}
	t.seq, t.position, t.receivedAt = head.Entry.Seq, head.Position, head.Entry.ReceivedAt
	return nil
}

func (t *tail) note(record journal.Record) {
	if said := record.Entry.Utterance; said != nil {
		t.unfolded[said.ID] = place{record.Entry.Seq, record.Position}
	}
}

// admit tells a retry from a clash of ids, and refuses new words in a full space.
func (a *appender) admit(ctx context.Context, t *tail, cursor store.Cursor, said *contracts.Utterance) (earlier contracts.Entry, duplicate bool, err error) {
	if p, ok := t.unfolded[said.ID]; ok {
		var record journal.Record
		record, err = a.Journal.At(ctx, p.position)
		earlier = record.Entry
	} else if said.ID != "" {
		var folds []store.Folded
		if folds, err = a.Store.Said(ctx, cursor.Space, said.ID); len(folds) > 0 {
			earlier = folds[0].Entry
		}
	}
	switch {
	case err != nil:
	case earlier.Utterance != nil && earlier.Utterance.Text != said.Text:
		err = contracts.Problemf(contracts.CodeConflict, "id %q belongs to entry %d, which has other text", said.ID, earlier.Seq)
	case earlier.Utterance != nil:
		duplicate = true
	case cursor.Live >= contracts.MaxItems:
		err = contracts.Problemf(contracts.CodeSpaceFull, "the space has %d items in force, which is the limit; end some, or use another space", cursor.Live)
	}
	return earlier, duplicate, err
}

func (a *appender) store(ctx context.Context, t *tail, record journal.Record) (contracts.Entry, error) {
	entry := &record.Entry
	record.Previous, entry.Seq, entry.By = t.position, t.seq+1, admin
	// as_of needs times that never run backwards, whatever the clocks of two gateways say.
	if entry.ReceivedAt = time.Now().UTC().Truncate(time.Microsecond); entry.ReceivedAt.Before(t.receivedAt) {
		entry.ReceivedAt = t.receivedAt
	}
	if entry.Utterance != nil && entry.Utterance.ID == "" {
		said := *entry.Utterance
		said.ID, entry.Utterance = fmt.Sprintf("@%d", entry.Seq), &said
	}
	record, err := a.Journal.Append(ctx, record)
	if err == nil {
		t.note(record)
		t.seq, t.position, t.receivedAt = record.Entry.Seq, record.Position, record.Entry.ReceivedAt
	}
	return record.Entry, err
}
