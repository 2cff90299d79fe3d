// Package monitor shows what a process does: its metrics, traces, health and share of the status.
// Nothing here is given a space's name or anyone's words.
package monitor

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/trace"

	"github.com/heed-project/heed/internal/bus"
)

// Monitor watches the stages of one process.
type Monitor struct {
	log     *slog.Logger
	metrics *metrics
	stages  []string
	tallies map[string]*tally // by stage; never written after New
	tracer  trace.Tracer      // nil with tracing off
	flush   func()
	serving atomic.Pointer[serving]
}

// New returns a monitor of the stages that run here. It reads the OTEL_ variables.
func New(ctx context.Context, stages []string, log *slog.Logger) (*Monitor, error) {
	m := &Monitor{log: log, metrics: newMetrics(), stages: stages, tallies: map[string]*tally{}, flush: func() {}}
	for _, stage := range stages {
		m.tallies[stage] = &tally{since: time.Now()}
	}
	m.metrics.registry.MustRegister(pipelineCollector{m})
	return m, m.startTracing(ctx)
}

// Close sends the spans that are still waiting.
func (m *Monitor) Close() { m.flush() }

// stageOf returns the stage of a worker or service, whose name is the stage's with an optional -suffix.
func stageOf(name string) string {
	stage, _, _ := strings.Cut(name, "-")
	return stage
}

type failureKey struct{}

// Fail counts the job of a context as failed, though its handler goes on to answer.
func Fail(ctx context.Context) {
	if failed, ok := ctx.Value(failureKey{}).(*atomic.Bool); ok {
		failed.Store(true)
	}
}

// Observe is a bus.Observer.
func (m *Monitor) Observe(ctx context.Context, job bus.Job) (context.Context, func(failed bool)) {
	stage, work, kind := stageOf(job.Name), job.Name, trace.SpanKindConsumer
	if job.Call != "" {
		work, kind = job.Name+"."+job.Call, trace.SpanKindServer
	}
	began, marked := time.Now(), new(atomic.Bool)
	ctx, span := m.startSpan(context.WithValue(ctx, failureKey{}, marked), stage, work, kind)
	return ctx, func(failed bool) {
		failed = failed || marked.Load()
		outcome := "done"
		if failed {
			outcome = "failed"
		}
		m.metrics.jobs.WithLabelValues(stage, work, outcome).Inc()
		m.metrics.jobSeconds.WithLabelValues(stage, work).Observe(time.Since(began).Seconds())
		m.end(stage, span, failed)
	}
}

// startSpan returns no span with tracing off. The context then still passes on the sender's trace.
func (m *Monitor) startSpan(ctx context.Context, stage, name string, kind trace.SpanKind) (context.Context, trace.Span) {
	if m.tracer == nil {
		return ctx, nil
	}
	return m.tracer.Start(ctx, name, trace.WithSpanKind(kind), trace.WithAttributes(attribute.String("heed.stage", stage)))
}

func (m *Monitor) end(stage string, span trace.Span, failed bool) {
	if t := m.tallies[stage]; t != nil {
		t.add(time.Now(), failed)
	}
	if span == nil {
		return
	}
	if failed {
		span.SetStatus(codes.Error, "") // an error's text could quote the input
	}
	span.End()
}
