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
	CodeNotFound:     http.StatusNotFound,
	CodeConflict:     http.StatusConflict,
	CodeTooLarge:     http.StatusRequestEntityTooLarge,
	CodeSpaceFull:    http.StatusConflict,
	CodeUnavailable:  http.StatusServiceUnavailable,
	CodeInternal:     http.StatusInternalServerError,
}

// Problem is an error as RFC 9457 describes it.
type Problem struct {
	Title  string `json:"title"`
	Status int    `json:"status,omitempty"`
	Code   Code   `json:"code"`
	Detail string `json:"detail"`
}

// Problemf makes the problem for a code.
func Problemf(code Code, format string, args ...any) *Problem {
	status := statusOf[code]
	return &Problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus returns the HTTP status.
func (p *Problem) GetStatus() int { return p.Status }

// ContentType returns the media type of a problem.
func (*Problem) ContentType(string) string { return "application/problem+json" }
