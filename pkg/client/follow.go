package client

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"time"

	"github.com/heed-project/heed/contracts"
)

// Follow yields each change after a revision as it settles, in order and once, until the context
// ends or the server refuses. After a broken connection it resumes where it was.
func (s Space) Follow(ctx context.Context, after uint64) iter.Seq2[contracts.Change, error] {
	return func(yield func(contracts.Change, error) bool) {
		for failures := 0; ctx.Err() == nil; {
			stopped := false
			err := s.stream(ctx, after, func(change contracts.Change) bool {
				after, stopped = change.Seq, !yield(change, nil)
				return !stopped
			})
			if failures++; err == nil {
				failures = 0
			}
			problem, refused := errors.AsType[*contracts.Problem](err)
			switch {
			case stopped || ctx.Err() != nil:
				return
			case refused && problem.Status < 500 && problem.Status != http.StatusTooManyRequests:
				yield(contracts.Change{}, err)
				return
			}
			select {
			case <-ctx.Done():
			case <-time.After(firstPause << min(failures, 6)):
			}
		}
	}
}

// stream reads one connection's events, until it ends or each returns false.
func (s Space) stream(ctx context.Context, after uint64, each func(contracts.Change) bool) error {
	if err := contracts.ValidateSpace(s.name); err != nil {
		return err
	}
	request, err := s.client.request(ctx, call{method: http.MethodGet, path: fmt.Sprintf("/v1/spaces/%s/events?after=%d", s.name, after)}, nil)
	if err != nil {
		return contracts.Problemf(contracts.CodeInvalid, "%v", err)
	}
	response, err := s.client.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		problem := &contracts.Problem{Detail: "the server answered " + response.Status}
		_ = json.NewDecoder(response.Body).Decode(problem)
		problem.Status = response.StatusCode
		return problem
	}
	for lines := bufio.NewReader(response.Body); ; {
		line, err := lines.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if data, isData := bytes.CutPrefix(line, []byte("data: ")); isData {
			var change contracts.Change
			if err := json.Unmarshal(data, &change); err != nil || !each(change) {
				return err
			}
		}
	}
}
