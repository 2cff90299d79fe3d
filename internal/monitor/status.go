package monitor

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/version"
)

const (
	// subjectStatus is in no stream, and every process answers it.
	subjectStatus = "heed.status"
	rollCall      = 500 * time.Millisecond
)

var errNotServing = errors.New("the process is starting or draining")

// serving is what a process has between its start and its drain.
type serving struct {
	Bus   *bus.Bus
	Names []string
	check func(context.Context) error
}

// report is one process's answer.
type report struct {
	Process contracts.ProcessStatus `json:"process"`
	Stages  []contracts.StageStatus `json:"stages"`
}

// Serving says that the stages have started, until drain is called. names lists all stages, here or
// elsewhere, and check says whether what they need can be reached.
func (m *Monitor) Serving(b *bus.Bus, names []string, check func(context.Context) error) (drain func(), err error) {
	subscription, err := b.Conn.Subscribe(subjectStatus, func(request *nats.Msg) {
		if data, err := json.Marshal(m.report()); err == nil {
			_ = request.Respond(data)
		}
	})
	if err != nil {
		return nil, err
	}
	m.serving.Store(&serving{b, names, check})
	return func() {
		m.serving.Store(nil)
		_ = subscription.Unsubscribe()
	}, nil
}

func (m *Monitor) report() report {
	host, _ := os.Hostname()
	r := report{Process: contracts.ProcessStatus{Host: host, PID: os.Getpid(), Version: version.String(), Stages: m.stages}}
	for _, stage := range m.stages {
		r.Stages = append(r.Stages, m.tallies[stage].status(stage, time.Now()))
	}
	return r
}

func (m *Monitor) reports(ctx context.Context, b *bus.Bus) ([]report, error) {
	if b.Private() {
		return []report{m.report()}, nil
	}
	answers, err := b.Gather(ctx, subjectStatus, rollCall)
	var reports []report
	for _, answer := range answers {
		var r report
		if json.Unmarshal(answer, &r) == nil {
			reports = append(reports, r)
		}
	}
	slices.SortFunc(reports, func(a, b report) int {
		return cmp.Or(cmp.Compare(a.Process.Host, b.Process.Host), cmp.Compare(a.Process.PID, b.Process.PID))
	})
	return reports, err
}

// Status asks every process and the bus.
func (m *Monitor) Status(ctx context.Context) (status contracts.PipelineStatus, err error) {
	now := m.serving.Load()
	if now == nil {
		return status, errNotServing
	}
	reports, err := m.reports(ctx, now.Bus)
	if err != nil {
		return status, err
	}
	queues, err := Measure(ctx, now.Bus)
	if err != nil {
		return status, err
	}
	status.Backlog, status.Processes = queues.Backlog(), []contracts.ProcessStatus{}
	for _, name := range now.Names {
		status.Stages = append(status.Stages, contracts.StageStatus{Name: name, Lag: queues.Lag[name]})
	}
	for _, r := range reports {
		status.Processes = append(status.Processes, r.Process)
		for _, share := range r.Stages {
			if i := slices.Index(now.Names, share.Name); i >= 0 {
				sum := &status.Stages[i]
				sum.Replicas += share.Replicas
				sum.Rate += share.Rate
				sum.Handled += share.Handled
				sum.Failures += share.Failures
			}
		}
	}
	return status, nil
}
