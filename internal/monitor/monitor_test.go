package monitor

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/internal/bus"
)

func TestTheRateIsOfTheLastMinute(t *testing.T) {
	start := time.Now()
	counts := tally{since: start}
	for second := range 120 {
		for range 1 + second/60*2 {
			counts.add(start.Add(time.Duration(second)*time.Second), second == 0)
		}
	}
	for after, rate := range map[time.Duration]float64{119 * time.Second: 3, 149 * time.Second: 1.5, time.Hour: 0} {
		if got := counts.status("tag", start.Add(after)); got.Rate != rate || got.Handled != 240 || got.Failures != 1 {
			t.Errorf("after %v it is %+v, want a rate of %v", after, got, rate)
		}
	}
}

func TestWhatAnErrorQuotesIsCut(t *testing.T) {
	for text, want := range map[string]string{
		`no quotes`:                     `no quotes`,
		`pq: bad "say "hi" now" (2202)`: `pq: bad […] (2202)`,
		`cut short: "never say`:         `cut short: […]`,
	} {
		if got := withoutQuotes(slog.Any("error", errors.New(text))).Value.String(); got != want {
			t.Errorf("%s became %s", text, got)
		}
	}
}

func TestAPanicIsLoggedWithoutItsValue(t *testing.T) {
	var logged strings.Builder
	m, err := New(t.Context(), []string{gateway}, slog.New(slog.NewTextHandler(&logged, nil)))
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	defer func() {
		if _, aborted := recover().(error); !aborted || !strings.Contains(logged.String(), "panicked") || strings.Contains(logged.String(), "zibeline") {
			t.Errorf("the log is %s", &logged)
		}
	}()
	broken := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic("zibeline") })
	m.Requests(broken, func(*http.Request) string { return "GET /v1/x" }).
		ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/v1/x", nil))
}

// BenchmarkObserve is what each message and call pays with tracing off.
func BenchmarkObserve(b *testing.B) {
	b.Setenv("OTEL_SDK_DISABLED", "true")
	m, err := New(b.Context(), []string{"tag"}, slog.Default())
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		_, end := m.Observe(context.Background(), bus.Job{Name: "tag"})
		end(false)
	}
}
