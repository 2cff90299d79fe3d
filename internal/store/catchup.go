package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/heed-project/heed/internal/ledger"
)

// delta holds the records of several kinds that changed between two revisions, from one query.
type delta struct {
	bodies map[string][][]byte
	err    error
}

// between is Table.Between for the kinds in a quoted list.
func (s *Store) between(ctx context.Context, space string, after, upTo uint64, kinds string) *delta {
	type row struct {
		Kind, ID string
		Body     []byte
	}
	rows, err := selectAll[row](ctx, s, `SELECT kind, id, body FROM records
		WHERE space = $1 AND kind IN (`+kinds+`) AND from_rev > $2 AND from_rev <= $3 AND (to_rev IS NULL OR to_rev > $3)`, space, after, upTo)
	slices.SortFunc(rows, func(a, b row) int { return ledger.CompareIDs(a.ID, b.ID) })
	d := &delta{bodies: map[string][][]byte{}, err: err}
	for _, r := range rows {
		d.bodies[r.Kind] = append(d.bodies[r.Kind], r.Body)
	}
	return d
}

func (t Table[T]) in(d *delta) (records []T) {
	if bodies := d.bodies[t.name]; len(bodies) > 0 {
		records = make([]T, len(bodies))
		for i, body := range bodies {
			d.err = errors.Join(d.err, json.Unmarshal(body, &records[i]))
		}
	}
	return records
}

const (
	itemKinds      = `'items', 'unread'`
	minuteKinds    = `'questions', 'decisions', 'open_checks', 'grants', 'observations', 'layers'`
	dependentKinds = minuteKinds + `, 'reviews', 'results'`
)

func (d *delta) minutes() ledger.Minutes {
	return ledger.Minutes{
		Questions: Questions.in(d), Decisions: Decisions.in(d), Checks: OpenChecks.in(d),
		Grants: Grants.in(d), Observations: Observations.in(d), Layers: Layers.in(d),
	}
}

// Minutes returns what decide wrote after one revision and by another.
func (s *Store) Minutes(ctx context.Context, space string, after, upTo uint64) (ledger.Minutes, error) {
	d := s.between(ctx, space, after, upTo, minuteKinds)
	minutes := d.minutes()
	return minutes, d.err
}

// CatchUpLedger brings a ledger from one revision to another, and returns what changed.
func (s *Store) CatchUpLedger(ctx context.Context, l *ledger.Ledger, space string, from, to uint64) ([]ledger.Replacement, error) {
	d := s.between(ctx, space, from, to, itemKinds)
	changes := l.Share(s.items.in(d), Unread.in(d))
	return changes, d.err
}

// CatchUpDependents brings the agenda, its reviews and the results from one revision to another.
func (s *Store) CatchUpDependents(ctx context.Context, dependents *ledger.Dependents, space string, from, to uint64) error {
	d := s.between(ctx, space, from, to, dependentKinds)
	d.putDependents(dependents)
	return d.err
}

// CatchUpBoth is CatchUpLedger and CatchUpDependents in one query.
func (s *Store) CatchUpBoth(ctx context.Context, l *ledger.Ledger, dependents *ledger.Dependents, space string, from, to uint64) ([]ledger.Replacement, error) {
	d := s.between(ctx, space, from, to, itemKinds+", "+dependentKinds)
	changes := l.Share(s.items.in(d), Unread.in(d))
	d.putDependents(dependents)
	return changes, d.err
}

func (d *delta) putDependents(dependents *ledger.Dependents) {
	dependents.Put(d.minutes())
	dependents.PutSettled(ledger.Settled{Reviews: Reviews.in(d), Results: Results.in(d)})
}
