package llm

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"strconv"
	"time"
)

// The ways in which a call fails.
var (
	ErrTimeout     = errors.New("the LLM timed out")
	ErrRateLimited = errors.New("the LLM is rate limited")
	ErrUnavailable = errors.New("the LLM is unavailable")
	ErrRejected    = errors.New("the LLM's endpoint rejected the request")
	ErrRefused     = errors.New("the LLM refused to answer")
	ErrTruncated   = errors.New("the LLM's answer was truncated")
	ErrBadAnswer   = errors.New("the LLM gave a bad answer")
	// ErrPaused is a call that was not made. The error also matches the failure that caused the pause.
	ErrPaused = errors.New("calls to the LLM are paused")
)

// fault is a failed exchange. Its detail is never the endpoint's text, which may echo the key or the words.
type fault struct {
	kind   error
	detail string
	// passing says that another attempt may succeed, and outage that other requests would fail too.
	passing, outage bool
	retryAfter      time.Duration
}

func (f *fault) Error() string { return fmt.Sprintf("%v (%s)", f.kind, f.detail) }

func (f *fault) Unwrap() error { return f.kind }

func badAnswer(detail string) error { return &fault{kind: ErrBadAnswer, detail: detail} }

func transportFault(err error) error {
	if errors.Is(err, context.Canceled) {
		return context.Canceled
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return &fault{kind: ErrTimeout, detail: "no answer by the deadline", outage: true}
	}
	failed := &fault{kind: ErrUnavailable, detail: "the connection failed", passing: true, outage: true}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		failed.detail = "its host was not found"
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		failed.detail, failed.passing = "its certificate is not trusted", false
	}
	return failed
}

func statusFault(status int, header http.Header) *fault {
	f := &fault{kind: ErrRejected, detail: "HTTP " + strconv.Itoa(status), outage: true}
	switch {
	case status == http.StatusTooManyRequests:
		f.kind, f.passing = ErrRateLimited, true
	case status == http.StatusRequestTimeout, status == http.StatusGatewayTimeout:
		f.kind, f.passing = ErrTimeout, true
	case status == http.StatusConflict, status >= http.StatusInternalServerError:
		f.kind, f.passing = ErrUnavailable, true
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		f.detail += ": check the key"
	case status == http.StatusNotFound, status == http.StatusMethodNotAllowed:
		f.detail += ": check the URL and the model"
	case status < http.StatusBadRequest:
		f.detail += ": redirects are not followed"
	default:
		f.outage = false // this one request may be at fault, by its length for one
	}
	if advice := header.Get("X-Should-Retry"); advice == "true" || advice == "false" {
		f.passing = advice == "true"
	}
	f.retryAfter = retryAfter(header, time.Now())
	return f
}

// retryAfter returns how long the endpoint asks to be left alone, up to longestPause, or else zero.
func retryAfter(header http.Header, now time.Time) time.Duration {
	var seconds float64
	if millis, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil {
		seconds = millis / 1000
	} else if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		seconds = date.Sub(now).Seconds()
	} else {
		seconds, _ = strconv.ParseFloat(header.Get("Retry-After"), 64)
	}
	if math.IsNaN(seconds) {
		return 0
	}
	return time.Duration(min(max(seconds, 0), longestPause.Seconds()) * float64(time.Second))
}
