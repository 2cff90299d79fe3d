package contracts

import (
	"fmt"
	"net/http"
)

// Code names a kind of error. Codes are stable; the detail beside them is for people.
type Code string

// The error codes.
const (
	CodeMalformed    Code = "malformed"
	CodeInvalid      Code = "invalid"
	CodeUnauthorized Code = "unauthorized"
	CodeForbidden    Code = "forbidden"
	CodeRateLimited  Code = "rate_limited"
	CodeBasisChanged Code = "basis_changed"
	CodeNotFound     Code = "not_found"
	CodeConflict     Code = "conflict"
	CodeTooLarge     Code = "too_large"
	CodeSpaceFull    Code = "space_full"
	CodeUnavailable  Code = "unavailable"
	CodeInternal     Code = "internal"
	// CodeNotRun is the command line's own, for a fault that no server saw. It has no status.
	CodeNotRun Code = "not_run"
)

var statusOf = map[Code]int{
	CodeMalformed:    http.StatusBadRequest,
	CodeInvalid:      http.StatusUnprocessableEntity,
	CodeUnauthorized: http.StatusUnauthorized,
	CodeForbidden:    http.StatusForbidden,
	CodeRateLimited:  http.StatusTooManyRequests,
	CodeBasisChanged: http.StatusConflict,
	CodeNotFound:     http.StatusNotFound,
	CodeConflict:     http.StatusConflict,
	CodeTooLarge:     http.StatusRequestEntityTooLarge,
	CodeSpaceFull:    http.StatusConflict,
	CodeUnavailable:  http.StatusServiceUnavailable,
	CodeInternal:     http.StatusInternalServerError,
}

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Title      string   `json:"title"`
	Status     int      `json:"status,omitempty"`
	Code       Code     `json:"code"`
	Detail     string   `json:"detail"`
	RetryAfter int      `json:"retry_after,omitempty" doc:"Seconds to wait, as in the Retry-After header."`
	Changed    []Effect `json:"changed,omitempty" doc:"For basis_changed: how what applies differs now."`
}

// Problemf makes the problem for a code.
func Problemf(code Code, format string, args ...any) *Problem {
	status := statusOf[code]
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Error returns the detail.
func (p *Problem) Error() string { return p.Detail }
