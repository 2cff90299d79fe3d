//go:build linux

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// peersFolder is relative to the repository's root, where the bench runs.
const peersFolder = "scripts/bench/peers/"

// peer is worker.py, which answers a line of JSON with another. It takes the times itself, so the pipe costs a peer nothing.
type peer struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *json.Decoder
}

type order struct {
	Op     string   `json:"op"`
	Space  string   `json:"space,omitempty"`
	Texts  []string `json:"texts,omitempty"`
	Tasks  []string `json:"tasks,omitempty"`
	Tokens int      `json:"tokens,omitempty"`
}

type reply struct {
	Error         string
	Seconds       []float64
	Results, PIDs []int
}

// install returns how to start a peer.
func install(ctx context.Context, name string) (opener, error) {
	installer := exec.CommandContext(ctx, peersFolder+"install.sh", name)
	installer.Stderr = os.Stderr
	python, err := installer.Output()
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, dir string) (system, error) {
		// It ends its own servers when its input is closed, so it is not killed with the context.
		p := &peer{process: exec.CommandContext(context.WithoutCancel(ctx), strings.TrimSpace(string(python)), peersFolder+"worker.py", name, dir)}
		p.process.Stderr = os.Stderr
		out, err := p.process.StdoutPipe()
		if err == nil {
			p.in, err = p.process.StdinPipe()
		}
		if err != nil {
			return nil, err
		}
		p.out = json.NewDecoder(out)
		return p, p.process.Start()
	}, nil
}

func (p *peer) close() error { return errors.Join(p.in.Close(), p.process.Wait()) }

func (p *peer) ask(o order) (r reply, err error) {
	if err = json.NewEncoder(p.in).Encode(o); err == nil {
		err = p.out.Decode(&r)
	}
	switch {
	case err != nil:
	case r.Error != "":
		err = errors.New(r.Error)
	case slices.Contains(r.Results, 0):
		err = errors.New("a search found nothing")
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", o.Op, err)
	}
	return r, nil
}

func (p *peer) timed(o order) (sample, error) {
	r, err := p.ask(o)
	for i := range r.Seconds {
		r.Seconds[i] *= 1000
	}
	return r.Seconds, err
}

func (p *peer) add(_ context.Context, space string, texts []string) (sample, error) {
	return p.timed(order{Op: "add", Space: space, Texts: texts})
}

func (p *peer) bulk(_ context.Context, space string, texts []string) (time.Duration, error) {
	times, err := p.timed(order{Op: "bulk", Space: space, Texts: texts})
	if err != nil {
		return 0, err
	}
	return time.Duration(times.median() * float64(time.Millisecond)), nil
}

func (p *peer) search(_ context.Context, space string, tasks []string) (sample, error) {
	return p.timed(order{Op: "search", Space: space, Texts: tasks, Tokens: budget})
}

func (p *peer) turn(_ context.Context, space string, texts, tasks []string) (sample, error) {
	return p.timed(order{Op: "turn", Space: space, Texts: texts, Tasks: tasks, Tokens: budget})
}

func (p *peer) pids(context.Context) ([]int, error) {
	r, err := p.ask(order{Op: "pids"})
	return r.PIDs, err
}
