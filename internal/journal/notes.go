package journal

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// NoteName tells a space's notes apart.
type NoteName struct {
	Seq   uint64
	Topic string
}

func (n NoteName) subject(space string) string {
	return numbered(SubjectNotes, space, n.Seq) + "." + n.Topic
}

// Notes lists a space's notes, by entry and topic.
func (j *Journal) Notes(ctx context.Context, space string) ([]NoteName, error) {
	counts, err := j.count(ctx, StreamReadings, SubjectNotes+space+".")
	var names []NoteName
	for rest := range counts {
		number, topic, _ := strings.Cut(rest, ".")
		seq, _ := strconv.ParseUint(number, 10, 64)
		names = append(names, NoteName{seq, topic})
	}
	slices.SortFunc(names, func(a, b NoteName) int { return cmp.Or(cmp.Compare(a.Seq, b.Seq), cmp.Compare(a.Topic, b.Topic)) })
	return names, err
}

// StoredNote returns a note as it is stored.
func (j *Journal) StoredNote(ctx context.Context, space string, name NoteName) (note json.RawMessage, found bool, err error) {
	found, err = get(ctx, j.readings, name.subject(space), &note)
	return note, found, err
}

// StoredLinks returns an entry's links, if any were stored.
func (j *Journal) StoredLinks(ctx context.Context, space string, seq uint64) (links []contracts.Link, found bool, err error) {
	found, err = get(ctx, j.readings, numbered(SubjectLinks, space, seq), &links)
	return links, found, err
}
