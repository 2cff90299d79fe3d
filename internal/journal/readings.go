package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/quickjson"
)

// Cuts is what split hands to tag.
type Cuts struct {
	Position uint64          `json:"position"`
	Cuts     []contracts.Cut `json:"cuts,omitempty"`
	Failed   bool            `json:"failed,omitempty"`
}

// Read is the stored reading of the entry at a position of LOG.
type Read struct {
	Position uint64            `json:"position"`
	Reading  contracts.Reading `json:"reading,omitzero"`
	// Fresh marks one that has only just been stored, so that its entry is unlikely to have links.
	Fresh bool `json:"-"`
}

func numbered(prefix, space string, seq uint64) string {
	return prefix + space + "." + strconv.FormatUint(seq, 10)
}

// errUnfit means that a value cannot be stored, however often that is tried.
var errUnfit = errors.New("it cannot be stored")

// PutReading stores an entry's reading, unless it has one. In place of one that no message can carry, it stores a failure.
func (j *Journal) PutReading(ctx context.Context, r Record, reading contracts.Reading) error {
	subject := numbered(SubjectReadings, r.Space, r.Entry.Seq)
	err := j.putFirst(ctx, subject, Read{Position: r.Position, Reading: reading})
	if errors.Is(err, errUnfit) {
		err = j.putFirst(ctx, subject, Read{Position: r.Position, Reading: contracts.Reading{Failed: true, Notes: []string{"the reading was dropped: " + err.Error()}}})
	}
	if errors.Is(err, ErrRaced) {
		return nil
	}
	return err
}

// Reading returns an entry's reading, if it has one yet.
func (j *Journal) Reading(ctx context.Context, space string, seq uint64) (read Read, found bool, err error) {
	found, err = get(ctx, j.readings, numbered(SubjectReadings, space, seq), &read)
	return read, found, err
}

// Arrived keeps a reading that was delivered for the first time, which spares TakeReading a request.
func (j *Journal) Arrived(m bus.Message) {
	if m.Deliveries == 1 && len(m.Data) <= cachedBytes {
		j.arrivals.Add(m.Subject, m.Data)
	}
}

// TakeReading is Reading, for the stage that the readings are delivered to.
func (j *Journal) TakeReading(ctx context.Context, space string, seq uint64) (read Read, found bool, err error) {
	subject := numbered(SubjectReadings, space, seq)
	if data, found := j.arrivals.Peek(subject); found && !j.aside {
		j.arrivals.Remove(subject)
		read.Fresh = true
		err = quickjson.Unmarshal(data, &read)
		return read, true, err
	}
	return j.Reading(ctx, space, seq)
}

// LastUse returns the newest use of a space, if it had one in the last day.
func (j *Journal) LastUse(ctx context.Context, space string) ([]ledger.Use, error) {
	var use ledger.Use
	if found, err := get(ctx, j.uses, SubjectUses+space, &use); !found || err != nil {
		return nil, err
	}
	return []ledger.Use{use}, nil
}

func (j *Journal) putFirst(ctx context.Context, subject string, value any) error {
	if j.aside {
		return nil
	}
	data, err := json.Marshal(value)
	if err == nil {
		if _, err = j.publishFirst(ctx, subject, data, nil, jetstream.WithExpectLastSequencePerSubject(0)); !errors.Is(err, nats.ErrMaxPayload) {
			return err
		}
	}
	return fmt.Errorf("%w: %w", errUnfit, err)
}

func get(ctx context.Context, stream jetstream.Stream, subject string, value any) (found bool, err error) {
	stored, err := stream.GetLastMsgForSubject(ctx, subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return false, nil
	} else if err != nil {
		return false, fmt.Errorf("read %s: %w", subject, err)
	}
	return true, decode(stored, value)
}

func decode(stored *jetstream.RawStreamMsg, value any) error {
	data, err := bus.Unpack(stored.Header, stored.Data)
	if err != nil {
		return err
	}
	return quickjson.Unmarshal(data, value)
}

// Note returns what a stage concluded about an entry from outside the log, such as from the uses.
// Only if none is stored does it call conclude, so a replay comes to the same. A note holds no one's words.
func Note[T any](ctx context.Context, j *Journal, space string, seq uint64, topic string, conclude func() (T, error)) (note T, err error) {
	subject := numbered(SubjectNotes, space, seq) + "." + topic
	if found, err := get(ctx, j.readings, subject, &note); found || err != nil {
		return note, err
	}
	if note, err = conclude(); err != nil {
		return note, err
	}
	if err = j.putFirst(ctx, subject, note); !errors.Is(err, ErrRaced) {
		return note, err
	}
	var first T
	found, err := get(ctx, j.readings, subject, &first)
	if err == nil && !found {
		err = ErrRaced
	}
	return first, err
}
