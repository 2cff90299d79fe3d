package store

import (
	"context"
	"strconv"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/quickjson"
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

	Questions    = Table[contracts.Question]{"questions", func(r *contracts.Question) string { return r.ID }}
	Decisions    = Table[contracts.Decision]{"decisions", func(r *contracts.Decision) string { return r.ID }}
	OpenChecks   = Table[contracts.OpenCheck]{"open_checks", func(r *contracts.OpenCheck) string { return r.ID }}
	Grants       = Table[contracts.Grant]{"grants", func(r *contracts.Grant) string { return r.ID }}
	Observations = Table[contracts.Observation]{"observations", func(r *contracts.Observation) string { return r.ID }}
	Layers       = Table[contracts.Layering]{"layers", func(*contracts.Layering) string { return "layers" }}

	Results = Table[contracts.StoredResult]{"results", func(r *contracts.StoredResult) string { return r.ID }}
	Reviews = Table[ledger.Review]{"reviews", func(r *ledger.Review) string { return r.Decision }}
	Changes = Table[contracts.Change]{"changes", func(r *contracts.Change) string { return strconv.FormatUint(r.Seq, 10) }}

	Signals = Table[contracts.Signal]{"signals", func(r *contracts.Signal) string { return r.ID }}
)

// ID returns a record's id.
func (t Table[T]) ID(record *T) string { return t.id(record) }

// Put writes the versions that hold from a revision on.
func (t Table[T]) Put(b *Batch, revision uint64, records ...T) {
	for i := range records {
		t.put(b, revision, t.id(&records[i]), b.encode(&records[i]))
	}
}

func (t Table[T]) put(b *Batch, revision uint64, id, body string) {
	if born, _ := ledger.SplitID(id); born != revision {
		b.add(`UPDATE records SET to_rev = $4 WHERE space = $1 AND kind = $2 AND id = $3 AND to_rev IS NULL`, b.Space, t.name, id, revision)
	}
	b.add(`INSERT INTO records (space, kind, id, from_rev, body) VALUES ($1, $2, $3, $4, $5)`, b.Space, t.name, id, revision, body)
}

// Between returns each record that changed after one revision and by another, as it stood at the
// second, in the order of ids. From revision 0, that is the whole table as of then.
func (t Table[T]) Between(ctx context.Context, s *Store, space string, after, upTo uint64) ([]T, error) {
	d := s.between(ctx, space, after, upTo, "'"+t.name+"'")
	records := append([]T{}, t.in(d)...)
	return records, d.err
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
		if err := quickjson.Unmarshal(body, &records[i]); err != nil {
			return nil, err
		}
	}
	return records, nil
}
