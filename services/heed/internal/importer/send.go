package importer

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

const (
	batchSize = 250
	// batchBytes keeps a request under the server's limit, even with every byte escaped.
	batchBytes = 512 << 10
	// patience is how long a server may keep asking for one batch to come later.
	patience = 10 * time.Minute
)

// sender stores utterances in batches. It first asks which of them the space has, and sends only the
// words of the rest, so an interrupted import resumes with no state of its own.
type sender struct {
	space  client.Space
	report *Report
	batch  []contracts.Utterance
	bytes  int
	stored map[uint64]bool
}

func newSender(space client.Space, report *Report) *sender {
	return &sender{space: space, report: report, stored: map[uint64]bool{}}
}

func (s *sender) add(ctx context.Context, said contracts.Utterance) error {
	size := len(said.Text) + len(said.Heading) + len(said.File)
	for name, value := range said.Scope {
		size += len(name) + len(value)
	}
	if len(s.batch) == batchSize || s.bytes+size > batchBytes {
		if err := s.flush(ctx); err != nil {
			return err
		}
	}
	s.batch, s.bytes = append(s.batch, said), s.bytes+size
	return nil
}

func (s *sender) flush(ctx context.Context) error {
	err := patiently(ctx, func() error { return s.dropKnown(ctx) })
	if err == nil {
		err = patiently(ctx, func() error { return s.send(ctx) })
	}
	if err != nil {
		return fmt.Errorf("stopped after %d utterances; importing again resumes there: %w", s.report.Stored+s.report.Known, err)
	}
	s.bytes = 0
	return nil
}

func (s *sender) dropKnown(ctx context.Context) error {
	if len(s.batch) == 0 {
		return nil
	}
	ids := make([]string, len(s.batch))
	for i, said := range s.batch {
		ids[i] = said.ID
	}
	known, err := s.space.KnownUtterances(ctx, ids)
	for _, receipt := range known.Receipts {
		if at := slices.IndexFunc(s.batch, func(said contracts.Utterance) bool { return said.ID == receipt.ID }); at >= 0 {
			s.batch = slices.Delete(s.batch, at, at+1)
			s.count(receipt)
		}
	}
	return err
}

// send leaves in the batch what has not been answered for good.
func (s *sender) send(ctx context.Context) error {
	if len(s.batch) == 0 {
		return nil
	}
	answer, err := s.space.SayAll(ctx, s.batch)
	if err != nil {
		return err
	}
	if len(answer.Results) != len(s.batch) {
		return fmt.Errorf("the server answered for %d of %d utterances", len(answer.Results), len(s.batch))
	}
	for _, result := range answer.Results {
		switch said, problem := s.batch[0], result.Problem; {
		case result.Receipt != nil:
			s.count(*result.Receipt)
		case problem == nil:
			return errors.New("the server sent neither a receipt nor a problem")
		case problem.Code == contracts.CodeConflict:
			// The id is a hash of the words, so other text under it differs only in spacing or masking.
			s.count(contracts.Receipt{ID: said.ID, Duplicate: true})
		case slices.Contains([]contracts.Code{contracts.CodeInvalid, contracts.CodeTooLarge, contracts.CodeForbidden}, problem.Code):
			s.report.Skipped["message that the server refused"]++
			s.report.Refused = capped(s.report.Refused, fmt.Sprintf("the message that starts %.40q: %s", said.Text, problem.Detail))
		default:
			return problem
		}
		s.batch = s.batch[1:]
	}
	s.batch = nil
	return nil
}

func (s *sender) count(receipt contracts.Receipt) {
	s.report.Receipts = capped(s.report.Receipts, receipt)
	if receipt.Duplicate {
		s.report.Known++
		return
	}
	s.report.Stored++
	s.report.Masked += receipt.Masked
	s.stored[receipt.Seq] = true
}

// patiently calls again for as long as the server says when to come back.
func patiently(ctx context.Context, call func() error) error {
	for deadline := time.Now().Add(patience); ; {
		err := call()
		problem, ok := errors.AsType[*contracts.Problem](err)
		if !ok || problem.RetryAfter == 0 || time.Now().After(deadline) {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Duration(problem.RetryAfter) * time.Second):
		}
	}
}

// await collects what the new entries changed. Each request waits for the pipeline on the server.
func (s *sender) await(ctx context.Context, show Progress) error {
	const stallLimit = 3
	after, receipts := uint64(math.MaxUint64), map[uint64]*contracts.Receipt{}
	for seq := range s.stored {
		after = min(after, seq-1)
	}
	for i, receipt := range s.report.Receipts {
		receipts[receipt.Seq] = &s.report.Receipts[i]
	}
	for stalls, revision := 0, uint64(0); len(s.stored) > 0 && stalls < stallLimit; {
		show("reading "+s.report.File, int64(s.report.Stored-len(s.stored)), int64(s.report.Stored))
		var page contracts.Changes
		err := patiently(ctx, func() (err error) {
			page, err = s.space.Changes(ctx, contracts.PageRequest{After: strconv.FormatUint(after, 10), Limit: 1000})
			return err
		})
		if err != nil {
			return fmt.Errorf("it is stored, but what it changed is not known: %w", err)
		}
		if stalls++; len(page.Changes) > 0 || page.Revision > revision {
			stalls, revision = 0, page.Revision
		}
		for _, change := range page.Changes {
			if after = change.Seq; !s.stored[after] {
				continue
			}
			delete(s.stored, after)
			if receipt := receipts[after]; receipt != nil {
				receipt.Change = &change
			}
			for _, effect := range change.Effects {
				s.report.Effects[effect.Kind]++
			}
		}
	}
	s.report.Behind = len(s.stored)
	return nil
}

func forbidden(err error) bool {
	problem, ok := errors.AsType[*contracts.Problem](err)
	return ok && problem.Status == http.StatusForbidden
}
