package ledger

import (
	"time"

	"github.com/heed-project/heed/contracts"
)

// Alarm sets the timer of an open check or an item. With no due time, it clears it.
type Alarm struct {
	Target string
	Due    time.Time
}

// alarms returns how an entry changes the timers. What is over by the time it is recorded gets none.
func alarms(entry contracts.Entry, outcome Outcome, minutes Minutes) (changes []Alarm) {
	set := func(target string, due time.Time, wanted bool) {
		if !wanted || !due.After(entry.ReceivedAt) {
			due = time.Time{}
		}
		changes = append(changes, Alarm{target, due})
	}
	if entry.Timer != nil && len(minutes.Checks) == 0 {
		set(entry.Timer.Target, time.Time{}, false)
	}
	for i := range outcome.Items {
		if it := &outcome.Items[i]; !it.Validity.Until.IsZero() {
			set(it.ID, it.Validity.Until, it.Status.Live())
		}
	}
	for _, check := range minutes.Checks {
		set(check.ID, check.Due, check.Status == contracts.StandingOpen && !check.Overdue)
	}
	return changes
}

// lapse notes that an item's time has run out. The item stays as it is, for tasks about that time.
func (f *fold) lapse(timer contracts.Timer) {
	it := f.Item(timer.Target)
	switch {
	case it == nil || !it.Status.Live():
	case it.Validity.Until.Truncate(time.Microsecond).Equal(timer.Due):
		f.effect(contracts.EffectExpired, it, "")
	default:
		f.store(it) // its validity has moved, so its timer is set again
	}
}
