package journal

import (
	"context"
	"encoding/json"
	"maps"
	"slices"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
)

// subjectRetention is followed by a tenant's prefix. It is in READINGS, so that it outlives the database.
const subjectRetention = "heed.retention."

// PutRetention sets a tenant's retention, or with 0 seconds, removes it.
func (j *Journal) PutRetention(ctx context.Context, retention contracts.Retention) error {
	subject := subjectRetention + retention.Prefix
	if retention.Seconds == 0 {
		return j.readings.Purge(ctx, jetstream.WithPurgeSubject(subject))
	}
	data, err := json.Marshal(retention)
	if err == nil {
		_, err = j.bus.Publish(ctx, subject, data, nil)
	}
	return err
}

// Retentions returns every tenant's retention, by prefix.
func (j *Journal) Retentions(ctx context.Context) ([]contracts.Retention, error) {
	counts, err := j.count(ctx, StreamReadings, subjectRetention)
	if err != nil {
		return nil, err
	}
	var retentions []contracts.Retention
	for _, prefix := range slices.Sorted(maps.Keys(counts)) {
		var retention contracts.Retention
		if found, err := get(ctx, j.readings, subjectRetention+prefix, &retention); err != nil {
			return nil, err
		} else if found {
			retentions = append(retentions, retention)
		}
	}
	return retentions, nil
}
