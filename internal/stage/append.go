package stage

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
	"github.com/heed-project/heed/internal/store"
)

const (
	appendLimit = 10 * time.Second
	// cursorLasts is how long resolve's cursor serves.
	cursorLasts = 250 * time.Millisecond
	nearlyFull  = 1000
)

// appender numbers entries. Processes need not know of each other: the log takes an entry only from
// one that has seen the entry before it.
type appender struct {
	*Env
	seed  maphash.Seed
	locks [256]sync.Mutex
	tails *lru.Cache[string, *tail]
}

// tail is what a process knows of the end of a space's log. With the projection, it covers every
// name, however long ago that was used.
type tail struct {
	seq, position uint64
	receivedAt    time.Time
	unfolded      map[string]place // by name
	// folded is resolve's cursor as it was last read. An old one only makes unfolded longer.
	folded   store.Cursor
	foldedAt time.Time
}

type place struct{ seq, position uint64 }

func newAppender(env *Env) *appender {
	tails, _ := lru.New[string, *tail](4096) // fails only on a size below 1
	return &appender{Env: env, seed: maphash.MakeSeed(), tails: tails}
}

// ErrOvertaken means that an entry was decided on a state that has since changed. Nothing was stored.
var ErrOvertaken = errors.New("the log has moved on")

// Basis is the state that an entry was decided on. The zero value sets no condition.
type Basis struct {
	Revision uint64
	// Upsets reports whether an entry after that revision could have changed the decision.
	Upsets func(contracts.Entry) bool
}

// Append stores an entry in the caller's name, or returns the one that already has its utterance id or key.
func (e *Env) Append(ctx context.Context, record journal.Record, basis Basis) (entry contracts.Entry, duplicate bool, err error) {
	caller := CallerOf(ctx)
	if record.Entry.By = caller.Author; record.Entry.Key == "" && record.Entry.Utterance == nil {
		record.Entry.Key = caller.Retry
	}
	return e.appends().append(ctx, record, basis)
}

// Retried returns the entry that an earlier try of the caller's request made, if it is folded.
// An idempotency key that has made an entry of another kind is a conflict.
func (e *Env) Retried(ctx context.Context, space string, kind contracts.EntryKind) (entry contracts.Entry, found bool, err error) {
	name := store.NameOf(contracts.Entry{Key: CallerOf(ctx).Retry})
	if name == "" {
		return entry, false, nil
	}
	folds, err := e.Store.Named(ctx, space, name)
	if len(folds) == 0 || err != nil {
		return entry, false, err
	}
	if earlier := folds[0].Entry; earlier.Kind != kind {
		return entry, false, keyTaken(earlier)
	}
	return folds[0].Entry, true, nil
}

func keyTaken(by contracts.Entry) error {
	return contracts.Problemf(contracts.CodeConflict, "that idempotency key belongs to entry %d, which is of kind %s", by.Seq, by.Kind)
}

func (e *Env) appends() *appender {
	e.appenderOnce.Do(func() { e.appender = newAppender(e) })
	return e.appender
}

func (a *appender) append(ctx context.Context, record journal.Record, basis Basis) (entry contracts.Entry, duplicate bool, err error) {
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
		if stale || !t.serves(record.Entry) {
			err = a.readCursor(ctx, t, record.Space)
		}
		if err == nil && stale {
			err = a.refresh(ctx, t, t.folded)
		}
		if err != nil {
			return entry, false, err
		}
		if entry, duplicate, err = a.admit(ctx, t, t.folded, record.Entry); duplicate || err != nil {
			return entry, duplicate, err
		}
		if err := a.uphold(ctx, t, basis); err != nil {
			return entry, false, err
		}
		if entry, err = a.store(ctx, t, record); !errors.Is(err, journal.ErrRaced) {
			return entry, false, err
		}
		err = nil
	}
}

// serves reports whether the cursor that was last read will do for an entry. It will not for a name
// that it lists as unfolded, since an erasure may have freed that.
func (t *tail) serves(entry contracts.Entry) bool {
	_, listed := t.unfolded[store.NameOf(entry)]
	return !listed && time.Since(t.foldedAt) < cursorLasts && t.folded.Live < contracts.MaxItems-nearlyFull
}

func (a *appender) readCursor(ctx context.Context, t *tail, space string) error {
	cursor, err := a.Store.Cursor(ctx, store.Resolve, space)
	if err == nil {
		t.folded, t.foldedAt = cursor, time.Now()
		maps.DeleteFunc(t.unfolded, func(_ string, p place) bool { return p.seq <= cursor.Seq })
	}
	return err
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
	if name := store.NameOf(record.Entry); name != "" {
		t.unfolded[name] = place{record.Entry.Seq, record.Position}
	}
}

// admit tells a retry from a clash of ids, and refuses new words in a full space.
func (a *appender) admit(ctx context.Context, t *tail, cursor store.Cursor, entry contracts.Entry) (earlier contracts.Entry, duplicate bool, err error) {
	name, said := store.NameOf(entry), entry.Utterance
	if p, ok := t.unfolded[name]; ok {
		var record journal.Record
		record, err = a.Journal.At(ctx, p.position)
		earlier = record.Entry
	} else if name != "" {
		var folds []store.Folded
		if folds, err = a.Store.Named(ctx, cursor.Space, name); len(folds) > 0 {
			earlier = folds[0].Entry
		}
	}
	switch {
	case err != nil:
	case earlier.Kind == contracts.EntryErased && said != nil:
		// The sender learns that it need not try again, and the words stay gone.
		earlier.Utterance, duplicate = &contracts.Utterance{ID: said.ID}, true
	case earlier.Utterance != nil && !journal.Blanks(earlier.Utterance.Text, said.Text):
		err = contracts.Problemf(contracts.CodeConflict, "id %q belongs to entry %d, which has other text", said.ID, earlier.Seq)
	case earlier.Seq != 0 && earlier.Kind != entry.Kind:
		err = keyTaken(earlier)
	case earlier.Seq != 0:
		duplicate = true
	case said != nil && cursor.Live >= contracts.MaxItems:
		err = contracts.Problemf(contracts.CodeSpaceFull, "the space has %d items in force, which is the limit; end some, or use another space", cursor.Live)
	}
	return earlier, duplicate, err
}

// uphold looks through the entries since a basis. If the tail is stale, the log refuses the append and this runs again.
func (a *appender) uphold(ctx context.Context, t *tail, basis Basis) error {
	if basis.Upsets == nil {
		return nil
	}
	for record, err := range a.Journal.Back(ctx, t.position) {
		if err != nil || record.Entry.Seq <= basis.Revision {
			return err
		}
		if basis.Upsets(record.Entry) {
			return ErrOvertaken
		}
	}
	return nil
}

func (a *appender) store(ctx context.Context, t *tail, record journal.Record) (contracts.Entry, error) {
	entry := &record.Entry
	record.Previous, entry.Seq = t.position, t.seq+1
	// as_of needs times that never run backwards, whatever the clocks of two processes say.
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
