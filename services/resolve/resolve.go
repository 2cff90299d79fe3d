// Package resolve links each entry to the items before it, in order, and applies the rules.
package resolve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/embedding"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

type service struct {
	*stage.Env
	// poison holds the log positions whose fold has panicked, or could not be stored.
	poison sync.Map
}

type state struct {
	ledger *ledger.Ledger
	index  *linker.Index
}

// Start runs the service until the Env stops.
func Start(ctx context.Context, env *stage.Env) error { return Stage(env).Start(ctx, env) }

// Stage returns the fold, for a replay to run aside.
func Stage(env *stage.Env) stage.Folder {
	s := &service{Env: env}
	return &stage.Ordered[state]{
		Name: store.Resolve, Stream: journal.StreamReadings, Input: journal.SubjectReadings, Output: journal.SubjectResolved,
		Mirror: stage.NewMirror(func() state { return state{ledger.New(), linker.NewIndex()} }, s.catchUp),
		Fold:   s.fold, News: s.arrived, Stuck: s.reinject,
	}
}

func (s *service) catchUp(ctx context.Context, st state, space string, from, to uint64) error {
	changes, err := s.Store.CatchUpLedger(ctx, st.ledger, space, from, to)
	for _, change := range changes {
		st.index.Put(change.New)
	}
	return err
}

func (s *service) arrived(m bus.Message) stage.News {
	s.Journal.Arrived(m)
	seq, _ := strconv.ParseUint(m.Subject[strings.LastIndexByte(m.Subject, '.')+1:], 10, 64)
	return stage.News{After: max(seq, 1) - 1, UpTo: seq}
}

func (s *service) fold(ctx context.Context, st state, cursor store.Cursor, _ uint64, batch *store.Batch) (store.Cursor, error) {
	linking := s.Journal.Linking()
	cursor, err := s.foldEach(ctx, st, cursor, linking, batch)
	return cursor, cmp.Or(err, linking.Wait(ctx))
}

// foldEach takes readings by number, so READINGS is the inbox in which early arrivals wait.
func (s *service) foldEach(ctx context.Context, st state, cursor store.Cursor, linking *journal.Linking, batch *store.Batch) (store.Cursor, error) {
	for i := 0; i < stage.BatchSize && batch.Takes(cursor.Seq+1); i++ {
		read, found, err := s.Journal.TakeReading(ctx, cursor.Space, cursor.Seq+1)
		if !found || err != nil {
			return cursor, err
		}
		step, err := s.step(ctx, st, cursor.Space, read, linking)
		if err != nil {
			return cursor, err
		}
		var outcome ledger.Outcome
		folded := s.Attempt(0, func() { outcome = st.ledger.FoldAroundErased(step) })
		if batch.PutFolded(store.Folded{Position: read.Position, Step: step, Outcome: outcome}); !folded || batch.Err() != nil {
			if _, again := s.poison.Swap(read.Position, true); again {
				return cursor, fmt.Errorf("entry %d could not be folded, even as failed", step.Entry.Seq)
			}
			return cursor, fmt.Errorf("entry %d could not be folded: %w", step.Entry.Seq, stage.ErrSetAside)
		}
		// The stages that follow share these copies.
		for _, change := range st.ledger.Put(outcome.Items, nil) {
			st.index.Put(change.New)
		}
		cursor.Seq, cursor.Position, cursor.Live = step.Entry.Seq, read.Position, st.ledger.Live()
	}
	return cursor, nil
}

// step gathers an entry, its reading and its links.
func (s *service) step(ctx context.Context, st state, space string, read journal.Read, linking *journal.Linking) (ledger.Step, error) {
	record, err := s.Journal.At(ctx, read.Position)
	if err != nil {
		return ledger.Step{}, err
	}
	spoken, err := s.Journal.Spoken(ctx, record)
	if err != nil {
		return ledger.Step{}, err
	}
	if spoken.Entry.Kind == contracts.EntryErased {
		record.Entry.Kind = contracts.EntryErased // so too a re-reading of erased words
		record.Entry.Erasure = cmp.Or(record.Entry.Erasure, &contracts.Erasure{})
		return ledger.Step{Entry: record.Entry}, nil
	}
	step := ledger.Step{Entry: record.Entry, Reading: read.Reading}
	step.Entry.Utterance = spoken.Entry.Utterance
	if _, poisoned := s.poison.Load(read.Position); poisoned {
		step.Entry.Correction, step.Entry.Answer, step.Entry.Repair, step.Reading = nil, nil, nil, contracts.Reading{Failed: true}
	}
	if !slices.ContainsFunc(step.Reading.Spans, linker.Wants) {
		return step, nil
	}
	linksOf := s.Journal.Links
	if (read.Fresh || linking.Begun()) && !record.Restored {
		linksOf = linking.Links
	}
	step.Links, err = linksOf(ctx, space, step.Entry.Seq, func() (links []contracts.Link) {
		// With no links the new items stand beside the old, which loses nothing.
		if s.Linker != nil { // a replay has none
			s.Attempt(0, func() { links = s.Linker.Link(embedding.ForSpace(ctx, space), st.ledger, st.index, step) })
		}
		return links
	})
	return step, err
}

// reinject sends back to split the entries after the cursor that have no reading.
func (s *service) reinject(ctx context.Context, space string) error {
	cursor, err := s.Store.Cursor(ctx, store.Resolve, space)
	position := cursor.Position
	for range stage.BatchSize {
		record, readErr := s.Journal.After(ctx, space, position)
		if err = errors.Join(err, readErr); err != nil || record.Position == 0 {
			break
		}
		position = record.Position
		var found bool
		if _, found, err = s.Journal.Reading(ctx, space, record.Entry.Seq); err == nil && !found {
			err = s.Publish(ctx, journal.SubjectRedo+space, position)
		}
	}
	return err
}
