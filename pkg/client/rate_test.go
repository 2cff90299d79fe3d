package client_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

// busyOnce turns the first request away.
type busyOnce struct {
	retryAfter string
	requests   int
}

func (b *busyOnce) RoundTrip(*http.Request) (*http.Response, error) {
	response := &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader("{}"))}
	if b.requests++; b.requests == 1 {
		response.StatusCode, response.Header = http.StatusTooManyRequests, http.Header{"Retry-After": {b.retryAfter}}
	}
	return response, nil
}

func TestRetryAfterIsHonoured(t *testing.T) {
	for _, c := range []struct {
		retryAfter      string
		deadline, waits time.Duration
	}{{"3", time.Hour, 3 * time.Second}, {"3", time.Second, 0}, {"60", time.Hour, 0}} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), c.deadline)
			defer cancel()
			heed, began := client.New("http://heed.invalid", "token"), time.Now()
			heed.HTTP = &http.Client{Transport: &busyOnce{retryAfter: c.retryAfter}}
			_, err := heed.Space("home").Answer(ctx, "q1.1", "a")
			problem, refused := errors.AsType[*contracts.Problem](err)
			if waited := time.Since(began); waited != c.waits || refused != (c.waits == 0) || refused && problem.RetryAfter == 0 {
				t.Errorf("%+v: waited %v on the test's clock, and gave %v", c, waited, err)
			}
		})
	}
}
