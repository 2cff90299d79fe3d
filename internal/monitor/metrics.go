package monitor

import (
	"context"
	"slices"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// metrics has only labels whose values are written in the source.
type metrics struct {
	registry                   *prometheus.Registry
	jobs, requests, refusals   *prometheus.CounterVec
	jobSeconds, requestSeconds *prometheus.HistogramVec
	unread                     prometheus.Counter
	ready, lag, streamBytes    *prometheus.Desc
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	in := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return in.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	seconds := func(name, help string, labels ...string) *prometheus.HistogramVec {
		buckets := []float64{.001, .0025, .005, .01, .025, .05, .1, .25, .5, 1, 2.5, 10, 30}
		return in.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: buckets}, labels)
	}
	return &metrics{
		registry:       registry,
		jobs:           counter("heed_jobs_total", "Messages and calls that a stage has handled.", "stage", "work", "outcome"),
		jobSeconds:     seconds("heed_job_seconds", "Time to handle a message or a call.", "stage", "work"),
		requests:       counter("heed_http_requests_total", "Requests that the gateway has answered.", "method", "route", "status"),
		requestSeconds: seconds("heed_http_request_seconds", "Time to answer a request.", "method", "route"),
		refusals:       counter("heed_writes_refused_total", "Writes refused for the backlog of their space or of the server.", "limit"),
		unread:         counter("heed_entries_failed_total", "Times that a stage gave up on an entry, which goes on unread.").WithLabelValues(),
		ready:          prometheus.NewDesc("heed_stage_up", "1 for each stage that this process serves, and 0 while it starts or drains.", []string{"stage"}, nil),
		lag:            prometheus.NewDesc("heed_stage_lag", "Messages that wait for a stage or are in its hands. Every gateway reports all stages.", []string{"stage"}, nil),
		streamBytes:    prometheus.NewDesc("heed_stream_bytes", "Size of one replica of a stream. Every gateway reports all streams.", []string{"stream"}, nil),
	}
}

// Refused counts a write that met a limit on the backlog.
func (m *Monitor) Refused(limit string) { m.metrics.refusals.WithLabelValues(limit).Inc() }

// GaveUp counts an entry that goes on unread. A nil monitor counts nothing.
func (m *Monitor) GaveUp() {
	if m != nil {
		m.metrics.unread.Inc()
	}
}

// pipelineCollector asks the bus when it is scraped, so an idle process does no work for it.
type pipelineCollector struct{ *Monitor }

// Describe implements prometheus.Collector.
func (c pipelineCollector) Describe(out chan<- *prometheus.Desc) {
	out <- c.metrics.ready
	out <- c.metrics.lag
	out <- c.metrics.streamBytes
}

// Collect implements prometheus.Collector.
func (c pipelineCollector) Collect(out chan<- prometheus.Metric) {
	gauge := func(desc *prometheus.Desc, label string, value uint64) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value), label)
	}
	now, up := c.serving.Load(), uint64(0)
	if now != nil {
		up = 1
	}
	for _, stage := range c.stages {
		gauge(c.metrics.ready, stage, up)
	}
	if now == nil || !slices.Contains(c.stages, gateway) {
		return
	}
	queues, err := Measure(context.Background(), now.Bus)
	if err != nil {
		return // a gap in the graph is truer than a zero
	}
	for _, stage := range now.Names {
		gauge(c.metrics.lag, stage, queues.Lag[stage])
	}
	for stream, size := range queues.Bytes {
		gauge(c.metrics.streamBytes, stream, size)
	}
}
