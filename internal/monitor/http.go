package monitor

import (
	"context"
	"fmt"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

const (
	gateway    = "gateway"
	readyLimit = 3 * time.Second
	// statusHungUp stands for a request that failed because its caller left.
	statusHungUp = 499
)

// Ready returns nil if the process can take work.
func (m *Monitor) Ready(ctx context.Context) error {
	now := m.serving.Load()
	if now == nil {
		return errNotServing
	}
	ctx, cancel := context.WithTimeout(ctx, readyLimit)
	defer cancel()
	return now.check(ctx)
}

// Handler serves /healthz, /readyz and /metrics.
func (m *Monitor) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := m.Ready(r.Context()); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ready")
	})
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.metrics.registry, promhttp.HandlerOpts{}))
	return mux
}

// Requests counts and traces the gateway's requests by the pattern that they match, and never by their URL.
// One with no pattern is passed through.
func (m *Monitor) Requests(next http.Handler, patternOf func(*http.Request) string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pattern := patternOf(r)
		if pattern == "" {
			next.ServeHTTP(w, r)
			return
		}
		method, route, found := strings.Cut(pattern, " ")
		if !found {
			method, route = "ANY", pattern
		}
		ctx := r.Context()
		if parent := r.Header.Get("Traceparent"); parent != "" && m.tracer != nil {
			ctx = propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{"traceparent": parent})
		}
		ctx, span := m.startSpan(ctx, gateway, pattern, trace.SpanKindServer)
		if span != nil {
			r = r.WithContext(ctx)
		}
		began, response := time.Now(), &recorder{ResponseWriter: w, status: http.StatusOK}
		defer func() {
			fault := recover()
			if fault != nil {
				response.status = http.StatusInternalServerError
			} else if response.status >= http.StatusInternalServerError && r.Context().Err() != nil {
				response.status = statusHungUp
			}
			m.metrics.requests.WithLabelValues(method, route, strconv.Itoa(response.status)).Inc()
			m.metrics.requestSeconds.WithLabelValues(method, route).Observe(time.Since(began).Seconds())
			if span != nil {
				span.SetAttributes(attribute.String("http.request.method", method), attribute.String("http.route", route),
					attribute.Int("http.response.status_code", response.status))
			}
			m.end(gateway, span, response.status >= http.StatusInternalServerError)
			if fault != nil {
				// The HTTP server would log the value, which could hold someone's words.
				m.log.Error("a request panicked", "route", pattern, "panic", fmt.Sprintf("%T", fault), "stack", string(debug.Stack()))
				panic(http.ErrAbortHandler)
			}
		}()
		next.ServeHTTP(response, r)
	})
}

type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Flush is for the streams of events.
func (r *recorder) Flush() { _ = http.NewResponseController(r.ResponseWriter).Flush() }

func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
