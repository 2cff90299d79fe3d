package store

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// Table holds every version of one sort of record.
type Table[T any] struct {
	name string
	id   func(*T) string
}

// The tables, by the stage that writes them.
var (
	Items  = Table[contracts.Item]{"items", func(r *contracts.Item) string { return r.ID }}
	Unread = Table[contracts.Unread]{"unread", func(r *contracts.Unread) string { return strconv.FormatUint(r.Entry, 10) }}

	Questions  = Table[contracts.Question]{"questions", func(r *contracts.Question) string { return r.ID }}
	Decisions  = Table[contracts.Decision]{"decisions", func(r *contracts.Decision) string { return r.ID }}
	OpenChecks = Table[contracts.OpenCheck]{"open_checks", func(r *contracts.OpenCheck) string { return r.ID }}

	Reviews = Table[ledger.Review]{"reviews", func(r *ledger.Review) string { return r.Decision }}
	Changes = Table[contracts.Change]{"changes", func(r *contracts.Change) string { return strconv.FormatUint(r.Seq, 10) }}

	Signals = Table[contracts.Signal]{"signals", func(r *contracts.Signal) string { return r.ID }}
)

// ID returns a record's id.
func (t Table[T]) ID(record *T) string { return t.id(record) }

// Put writes the versions that hold from a revision on.
func (t Table[T]) Put(b *Batch, revision uint64, records ...T) {
	for i := range records {
		id := t.id(&records[i])
		if born, _ := ledger.SplitID(id); born != revision {
			b.add(`UPDATE records SET to_rev = $4 WHERE space = $1 AND kind = $2 AND id = $3 AND to_rev IS NULL`, b.Space, t.name, id, revision)
		}
		b.add(`INSERT INTO records (space, kind, id, from_rev, body) VALUES ($1, $2, $3, $4, $5)`, b.Space, t.name, id, revision, b.encode(records[i]))
	}
}

// Between returns each record that changed after one revision and by another, as it stood at the
// second, in the order of ids. From revision 0, that is the whole table as of then.
func (t Table[T]) Between(ctx context.Context, s *Store, space string, after, upTo uint64) ([]T, error) {
	records, err := selectJSON[T](ctx, s, `SELECT body FROM records
		WHERE space = $1 AND kind = $4 AND from_rev > $2 AND from_rev <= $3 AND (to_rev IS NULL OR to_rev > $3) ORDER BY from_rev`, space, after, upTo, t.name)
	order := make([]int, len(records))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return ledger.CompareIDs(t.id(&records[a]), t.id(&records[b])) })
	sorted := make([]T, len(records))
	for i, from := range order {
		sorted[i] = records[from]
	}
	return sorted, err
}

// Revisions returns the revisions at which a record changed, up to one.
func (t Table[T]) Revisions(ctx context.Context, s *Store, space, id string, upTo uint64) ([]uint64, error) {
	return selectAll[uint64](ctx, s, `SELECT from_rev FROM records WHERE space = $1 AND kind = $2 AND id = $3 AND from_rev <= $4 ORDER BY from_rev`, space, t.name, id, upTo)
}

func selectJSON[T any](ctx context.Context, s *Store, query string, args ...any) ([]T, error) {
	bodies, err := selectAll[[]byte](ctx, s, query, args...)
	if err != nil {
		return nil, err
	}
	records := make([]T, len(bodies))
	for i, body := range bodies {
		if err := json.Unmarshal(body, &records[i]); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// Minutes returns what decide wrote after one revision and by another.
func (s *Store) Minutes(ctx context.Context, space string, after, upTo uint64) (m ledger.Minutes, err error) {
	if m.Questions, err = Questions.Between(ctx, s, space, after, upTo); err != nil {
		return m, err
	}
	if m.Decisions, err = Decisions.Between(ctx, s, space, after, upTo); err != nil {
		return m, err
	}
	m.Checks, err = OpenChecks.Between(ctx, s, space, after, upTo)
	return m, err
}

// CatchUpLedger brings a ledger from one revision to another, and returns the items that changed.
func (s *Store) CatchUpLedger(ctx context.Context, l *ledger.Ledger, space string, from, to uint64) ([]contracts.Item, error) {
	items, err := Items.Between(ctx, s, space, from, to)
	if err != nil {
		return nil, err
	}
	unread, err := Unread.Between(ctx, s, space, from, to)
	l.Put(items, unread)
	return items, err
}

// CatchUpDependents brings the agenda and its reviews from one revision to another.
func (s *Store) CatchUpDependents(ctx context.Context, d *ledger.Dependents, space string, from, to uint64) error {
	minutes, err := s.Minutes(ctx, space, from, to)
	if err != nil {
		return err
	}
	reviews, err := Reviews.Between(ctx, s, space, from, to)
	d.Put(minutes)
	d.PutReviews(reviews)
	return err
}
