package journal

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/quickjson"
)

const (
	previousHeader = "Heed-Previous"
	originHeader   = "Heed-Origin"
	restoredHeader = "Heed-Restored"
	// cachedBytes keeps long entries out of the cache, which is bounded by count.
	cachedBytes    = 4 << 10
	cachedMessages = 2048
)

// ErrRaced means that another writer got there first.
var ErrRaced = errors.New("another writer came first")

// Record is an entry with its place in LOG, where the entries of all spaces lie mixed.
// The zero Record stands before a space's first entry.
type Record struct {
	Space    string
	Position uint64
	Previous uint64 // the position of the space's entry before this one
	Origin   uint64 // for a re-reading, the position of the words
	Entry    contracts.Entry
	// Restored marks an entry from an archive, which brings its own reading.
	Restored bool `json:",omitempty"`
	// current marks a record that was read past the cache. So are the turns before it.
	current bool
}

// Append stores a record's entry, if Previous is still the space's last position.
func (j *Journal) Append(ctx context.Context, r Record) (Record, error) {
	if j.aside {
		return r, errors.New("a replay appends nothing")
	}
	data, err := json.Marshal(r.Entry)
	if err != nil {
		return r, err
	}
	header := nats.Header{previousHeader: {strconv.FormatUint(r.Previous, 10)}}
	if r.Origin != 0 {
		header.Set(originHeader, strconv.FormatUint(r.Origin, 10))
	}
	if r.Restored {
		header.Set(restoredHeader, "true")
	}
	r.Position, err = j.publishFirst(ctx, SubjectLog+r.Space, data, header,
		jetstream.WithExpectLastSequencePerSubject(r.Previous), jetstream.WithMsgID(fmt.Sprintf("%s/%d", r.Space, r.Entry.Seq)))
	return r, err
}

func (j *Journal) publishFirst(ctx context.Context, subject string, data []byte, header nats.Header, options ...jetstream.PublishOpt) (uint64, error) {
	ack, err := j.bus.Publish(ctx, subject, data, header, options...)
	return positionOf(subject, ack, err)
}

// positionOf returns the position of a message that was to be the first of its kind.
func positionOf(subject string, ack *jetstream.PubAck, err error) (uint64, error) {
	// A cluster answers with the second code while the rival's write is still in flight.
	const wrongLastSequence, wrongLastSequenceInFlight = 10071, 10164
	refusal, refused := errors.AsType[*jetstream.APIError](err)
	switch {
	case refused && (refusal.ErrorCode == wrongLastSequence || refusal.ErrorCode == wrongLastSequenceInFlight), err == nil && ack.Duplicate:
		return 0, ErrRaced
	case err != nil:
		return 0, fmt.Errorf("store %s: %w", subject, err)
	}
	return ack.Sequence, nil
}

// Decode reads a message of LOG.
func (j *Journal) Decode(m bus.Message) (Record, error) {
	r := Record{Space: strings.TrimPrefix(m.Subject, SubjectLog), Position: m.Position}
	r.Previous, _ = strconv.ParseUint(m.Header.Get(previousHeader), 10, 64)
	r.Origin, _ = strconv.ParseUint(m.Header.Get(originHeader), 10, 64)
	r.Restored = m.Header.Get(restoredHeader) != ""
	if err := quickjson.Unmarshal(m.Data, &r.Entry); err != nil {
		return r, fmt.Errorf("log position %d: %w", m.Position, err)
	}
	if len(m.Data) <= cachedBytes && !j.aside {
		j.recent.Add(r.Position, r)
	}
	return r, nil
}

func (j *Journal) decodeStored(stored *jetstream.RawStreamMsg, err error) (Record, error) {
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return Record{}, nil
	} else if err != nil {
		return Record{}, fmt.Errorf("read the log: %w", err)
	}
	if r, ok := j.recent.Get(stored.Sequence); ok && !j.aside {
		return r, nil
	}
	data, err := bus.Unpack(stored.Header, stored.Data)
	if err != nil {
		return Record{}, err
	}
	return j.Decode(bus.Message{Subject: stored.Subject, Header: stored.Header, Data: data, Position: stored.Sequence})
}

// Head returns a space's last record.
func (j *Journal) Head(ctx context.Context, space string) (Record, error) {
	return j.decodeStored(j.log.GetLastMsgForSubject(ctx, SubjectLog+space))
}

// After returns the space's record that follows a position, or the zero Record.
// It passes over what an erasure has rewritten; Records does not.
func (j *Journal) After(ctx context.Context, space string, position uint64) (Record, error) {
	return j.decodeStored(j.log.GetMsg(ctx, position+1, jetstream.WithGetMsgSubject(SubjectLog+space)))
}

// At returns the record at a position, or what an erasure left in its place.
func (j *Journal) At(ctx context.Context, position uint64) (Record, error) {
	if j.aside {
		return j.Current(ctx, position)
	}
	if r, ok := j.recent.Get(position); ok {
		return r, nil
	}
	return j.stored(ctx, position)
}

func (j *Journal) stored(ctx context.Context, position uint64) (Record, error) {
	r, err := j.Original(ctx, position)
	if err == nil && r.Position == 0 {
		r, _, err = j.standIn(ctx, position)
	}
	if err == nil && r.Position == 0 {
		err = fmt.Errorf("log position %d is missing", position)
	}
	return r, err
}

// Spoken returns the record that holds an entry's words: the entry's own, or the one that it reads again.
func (j *Journal) Spoken(ctx context.Context, r Record) (Record, error) {
	if r.Origin == 0 {
		return r, nil
	}
	return j.Current(ctx, r.Origin)
}

// Back walks a space's records from a position to the first.
func (j *Journal) Back(ctx context.Context, position uint64) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		for position != 0 {
			r, err := j.At(ctx, position)
			if !yield(r, err) || err != nil {
				return
			}
			position = r.Previous
		}
	}
}

// Records returns all of a space's records, oldest first, as erasures have left them.
func (j *Journal) Records(ctx context.Context, space string) ([]Record, error) {
	head, err := j.Head(ctx, space)
	if err != nil {
		return nil, err
	}
	standIns, err := j.standIns(ctx, space)
	if err != nil {
		return nil, err
	}
	var records []Record
	for position, uncached := head.Position, j.Aside(); position != 0; {
		read := uncached.stored
		if standIns[position] {
			read = j.Current
		}
		r, err := read(ctx, position)
		if err != nil {
			return nil, err
		}
		records, position = append(records, r), r.Previous
	}
	slices.Reverse(records)
	return records, nil
}

// TurnsSearched bounds the walk for earlier turns, so that a new conversation costs the same in a long log.
const TurnsSearched = 64

// Turns returns the few utterances before a record in its conversation, oldest first.
// Beyond an erasure's marker it trusts no cache, and leaves out what the marker covers.
func (j *Journal) Turns(ctx context.Context, r Record) ([]contracts.Entry, error) {
	const wanted = 6
	var turns []contracts.Entry
	var markers []contracts.Erasure
	for position := r.Previous; position != 0; {
		read := j.At
		if r.current || len(markers) > 0 {
			read = j.Current
		}
		earlier, err := read(ctx, position)
		if err != nil {
			return nil, err
		}
		entry, said := earlier.Entry, earlier.Entry.Utterance
		switch {
		case entry.Kind == contracts.EntryErasure:
			markers = append(markers, *entry.Erasure)
		case slices.ContainsFunc(markers, func(marker contracts.Erasure) bool { return Erases(marker, entry) }):
		case said != nil && said.Conversation == r.Entry.Utterance.Conversation && said.Role != contracts.RoleTool:
			turns = append(turns, entry)
		}
		if len(turns) == wanted || r.Entry.Seq-entry.Seq >= TurnsSearched {
			break
		}
		position = earlier.Previous
	}
	slices.Reverse(turns)
	return turns, nil
}

// Heads returns the number of each space's last entry. While an erasure is under way, it may be too low.
func (j *Journal) Heads(ctx context.Context) (map[string]uint64, error) {
	heads, err := j.count(ctx, StreamLog, SubjectLog)
	if err != nil {
		return nil, err
	}
	finished, err := j.Finished(ctx)
	for space, f := range finished {
		heads[space] += f.removed
	}
	return heads, err
}

// count returns how many messages each subject under a prefix has, by the rest of the subject.
func (j *Journal) count(ctx context.Context, stream, prefix string) (map[string]uint64, error) {
	// Info writes to its handle, so this takes one of its own.
	handle, err := j.bus.JetStream.Stream(ctx, stream)
	if err != nil {
		return nil, err
	}
	info, err := handle.Info(ctx, jetstream.WithSubjectFilter(prefix+">"))
	if err != nil {
		return nil, err
	}
	counts := make(map[string]uint64, len(info.State.Subjects))
	for subject, count := range info.State.Subjects {
		counts[strings.TrimPrefix(subject, prefix)] = count
	}
	return counts, nil
}
