package upkeep

import (
	"context"
	"errors"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/relevance"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/internal/store"
)

func (s *service) replay(ctx context.Context, space string, request contracts.ReplayRequest) (report contracts.ReplayReport, err error) {
	report.Space = space
	head, err := s.Journal.Head(ctx, space)
	if err != nil {
		return report, err
	}
	if head.Position == 0 {
		return report, contracts.Problemf(contracts.CodeNotFound, "space %s has no entries", space)
	}
	// Part of a projection proves nothing of the rest. A stalled one, though, is what a replay is for.
	if request.Verify {
		if err := s.await(ctx, space, head.Entry.Seq); err != nil {
			return report, err
		}
	}
	err = s.alone(ctx, space, func() error {
		return s.rebuild(ctx, space, func(rebuilt store.Rebuild) (err error) {
			if report.Differences, err = s.Store.Compare(ctx, rebuilt); err == nil && !request.Verify {
				err = s.Store.Swap(ctx, rebuilt)
			}
			if err != nil {
				return err
			}
			cursor, err := rebuilt.Scratch.Cursor(ctx, store.Resolve, space)
			report.Revision, report.Same, report.Replaced = cursor.Seq, len(report.Differences) == 0, !request.Verify
			return err
		})
	})
	return report, err
}

// await waits until resolve has folded an entry, and so until all up to it have their readings and links.
func (s *service) await(ctx context.Context, space string, seq uint64) error {
	revision, err := s.resolved.Reach(ctx, space, seq, 3*stage.DefaultWait)
	if err == nil && revision < seq {
		err = stage.Behind(seq - revision)
	}
	return err
}

func (s *service) awaitHead(ctx context.Context, space string) error {
	head, err := s.Journal.Head(ctx, space)
	if err != nil {
		return err
	}
	return s.await(ctx, space, head.Entry.Seq)
}

// rebuild folds a space aside and hands it to use, and starts over if a rival swaps the rows meanwhile.
func (s *service) rebuild(ctx context.Context, space string, use func(store.Rebuild) error) error {
	for {
		if err := s.rebuildOnce(ctx, space, use); !errors.Is(err, store.ErrMoved) {
			return err
		}
	}
}

func (s *service) rebuildOnce(ctx context.Context, space string, use func(store.Rebuild) error) error {
	cursors, generation, err := s.Store.Standing(ctx, space)
	if err != nil {
		return err
	}
	scratch, err := store.Scratch(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = scratch.Close() }()
	// With no reader, linker, encoder or judge in it, no model can be called.
	aside := &stage.Env{
		Bus: s.Bus, Journal: s.Journal.Aside(), Store: scratch, Log: s.Log, Slots: 1,
		Packs: s.Packs, Checker: &checker.Checker{Packs: s.Packs}, Ranker: &relevance.Ranker{Packs: s.Packs},
	}
	defer aside.Stop()
	folders := make([]stage.Folder, len(s.stages))
	for i, newStage := range s.stages {
		folders[i] = newStage(aside)
	}
	foldTo := func(cursors map[string]uint64) error {
		for _, folder := range folders {
			if err := folder.Replay(ctx, aside, space, cursors); err != nil {
				return err
			}
		}
		return nil
	}
	// The bulk is folded here, so that the swap holds its locks only for what came in meanwhile.
	if err := foldTo(cursors); err != nil {
		return err
	}
	return use(store.Rebuild{Space: space, Scratch: scratch, Generation: generation, FoldTo: foldTo})
}
