package store

import (
	"context"

	"github.com/heed-project/heed/internal/ledger"
)

// PutAlarms sets and clears timers.
func (b *Batch) PutAlarms(alarms []ledger.Alarm) {
	for _, alarm := range alarms {
		if alarm.Due.IsZero() {
			b.add(`DELETE FROM alarms WHERE space = $1 AND target = $2`, b.Space, alarm.Target)
			continue
		}
		b.add(`INSERT INTO alarms (space, target, due) VALUES ($1, $2, $3) ON CONFLICT (space, target) DO UPDATE SET due = $3`,
			b.Space, alarm.Target, alarm.Due.UnixMicro())
	}
}

// Alarm is a timer that has yet to fire.
type Alarm struct {
	Space, Target string
	Due           int64 // in microseconds since 1970
}

// NextAlarms returns the first few timers of all spaces, soonest first.
func (s *Store) NextAlarms(ctx context.Context) ([]Alarm, error) {
	return selectAll[Alarm](ctx, s, `SELECT space, target, due FROM alarms ORDER BY due LIMIT 256`)
}
