//go:build linux

package main

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/scripts/internal/talk"
)

// heed is a server in a process of its own, reached over HTTP through the Go client.
type heed struct {
	*client.Client
	process *exec.Cmd
}

func (b *bench) heed(encoder bool) opener {
	return func(ctx context.Context, dir string) (system, error) {
		process := exec.CommandContext(ctx, b.program, "serve", "--data", dir, "--listen", "127.0.0.1:0", "--json")
		token := rand.Text()
		process.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "HEED_") }), "HEED_TOKEN="+token)
		if !encoder {
			process.Env = append(process.Env, "HEED_ENCODER=off")
		}
		process.Stderr = os.Stderr
		out, err := process.StdoutPipe()
		if err == nil {
			err = process.Start()
		}
		if err != nil {
			return nil, err
		}
		h := &heed{process: process}
		var serving struct{ URL string }
		if err := json.NewDecoder(out).Decode(&serving); err != nil {
			return nil, errors.Join(fmt.Errorf("the server did not say where it listens: %w", err), h.close())
		}
		h.Client = client.New(serving.URL, token)
		return h, nil
	}
}

func (h *heed) close() error {
	return errors.Join(h.process.Process.Signal(syscall.SIGTERM), h.process.Wait())
}

func (h *heed) pids(context.Context) ([]int, error) { return []int{h.process.Process.Pid}, nil }

// add waits for each text to settle, as a peer's does.
func (h *heed) add(ctx context.Context, space string, texts []string) (sample, error) {
	return timeEach(len(texts), func(i int) error {
		receipt, err := h.Space(space).Waiting().Say(ctx, contracts.Utterance{Text: texts[i]})
		if err == nil && receipt.Change == nil {
			err = errors.New("an utterance did not settle")
		}
		return err
	})
}

func (h *heed) bulk(ctx context.Context, space string, texts []string) (time.Duration, error) {
	began := time.Now()
	for chunk := range slices.Chunk(texts, contracts.MaxBatch) {
		batch := make([]contracts.Utterance, len(chunk))
		for i, text := range chunk {
			batch[i] = contracts.Utterance{ID: rand.Text(), Text: text}
		}
		receipts, err := h.Space(space).SayAll(ctx, batch)
		for backlogged(err) {
			receipts, err = h.Space(space).SayAll(ctx, batch)
		}
		if err != nil {
			return 0, err
		}
		for _, result := range receipts.Results {
			if result.Problem != nil {
				return 0, result.Problem
			}
		}
	}
	err := h.settle(ctx, space)
	return time.Since(began), err
}

func backlogged(err error) bool {
	problem, ok := errors.AsType[*contracts.Problem](err)
	return ok && problem.RetryAfter > 0
}

// settle waits for learn, which is the last stage.
func (h *heed) settle(ctx context.Context, space string) error {
	for {
		page, err := h.Space(space).Signals(ctx, contracts.PageRequest{Limit: 1})
		if err != nil || page.Behind == 0 {
			return err
		}
	}
}

func (h *heed) apply(ctx context.Context, space, task string, tokens int) error {
	answer, err := h.Space(space).Apply(ctx, contracts.ApplyRequest{Situation: contracts.Situation{Task: task}, BudgetTokens: tokens})
	if err == nil && (answer.Behind > 0 || len(answer.Items) == 0) {
		err = fmt.Errorf("an answer is %d entries behind, and has %d items", answer.Behind, len(answer.Items))
	}
	return err
}

func (h *heed) search(ctx context.Context, space string, tasks []string) (sample, error) {
	return timeEach(len(tasks), func(i int) error { return h.apply(ctx, space, tasks[i], budget) })
}

func (h *heed) turn(ctx context.Context, space string, texts, tasks []string) (sample, error) {
	return timeEach(len(texts), func(i int) error {
		if _, err := h.Space(space).Say(ctx, contracts.Utterance{Text: texts[i]}); err != nil {
			return err
		}
		return h.apply(ctx, space, tasks[i], budget)
	})
}

// fill says lines until a space has so many items in force, and returns the lines.
func (h *heed) fill(ctx context.Context, space string, conversation *talk.Conversation, items int) (lines []string, err error) {
	for {
		list, err := h.Space(space).Items(ctx, contracts.ItemsRequest{})
		if err != nil || list.Total >= items {
			return lines, err
		}
		more := conversation.Lines(items - list.Total)
		if _, err := h.bulk(ctx, space, more); err != nil {
			return nil, err
		}
		lines = append(lines, more...)
	}
}
