package lessons

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/heed-project/heed/contracts"
)

// slot is short enough that no zone's midnight falls inside one.
const slot = 15 * time.Minute

// Messages counts people's turns, by the slot in which they were said.
type Messages map[int64]int

// Count takes note of an entry.
func (m Messages) Count(entry contracts.Entry) {
	if ownWords(entry) {
		m[entry.Utterance.SaidAt.Truncate(slot).Unix()]++
	}
}

// Period says how time is cut into buckets.
type Period struct {
	Days int // 1, or 7 for weeks from Monday
	Last int
	Zone *time.Location
}

// start returns the first day of a moment's bucket, as a midnight in UTC, where all days are equally long.
func (p Period) start(moment time.Time) time.Time {
	year, month, day := moment.In(p.Zone).Date()
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	sinceMonday := (int(date.Weekday()) + 6) % 7
	return date.AddDate(0, 0, -(sinceMonday % p.Days))
}

// Rates returns the repeats per hundred messages in all, and in each bucket up to that of the latest message.
func Rates(messages Messages, signals []contracts.Signal, p Period) (contracts.RepeatRate, []contracts.RepeatBucket) {
	total, counts := contracts.RepeatRate{Steps: map[string]int{}}, map[time.Time]*contracts.RepeatRate{}
	at := func(start time.Time) *contracts.RepeatRate {
		if counts[start] == nil {
			counts[start] = &contracts.RepeatRate{Steps: map[string]int{}}
		}
		return counts[start]
	}
	for unix, count := range messages {
		total.Messages += count
		at(p.start(time.Unix(unix, 0))).Messages += count
	}
	for i := range signals {
		if signal := &signals[i]; signal.Kind == contracts.SignalRepeat {
			for _, rate := range []*contracts.RepeatRate{&total, at(p.start(signal.At))} {
				rate.Repeats++
				rate.Steps[signal.Step]++
			}
		}
	}
	buckets := []contracts.RepeatBucket{}
	if starts := slices.SortedFunc(maps.Keys(counts), time.Time.Compare); len(starts) > 0 {
		for start := starts[len(starts)-1]; !start.Before(starts[0]) && len(buckets) < p.Last; start = start.AddDate(0, 0, -p.Days) {
			buckets = append(buckets, contracts.RepeatBucket{Start: start.Format(time.DateOnly), RepeatRate: withShare(*at(start))})
		}
	}
	slices.Reverse(buckets)
	return withShare(total), buckets
}

func withShare(rate contracts.RepeatRate) contracts.RepeatRate {
	if rate.Messages > 0 {
		rate.PerHundred = math.Round(1000*float64(rate.Repeats)/float64(rate.Messages)) / 10
	}
	return rate
}
