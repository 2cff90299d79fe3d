package gateway

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

// maxBody has room for the longest draft and task, even with every byte escaped.
const maxBody = 6*(contracts.MaxDraftBytes+contracts.MaxUtteranceBytes) + 64<<10

// guard admits a request that has a key and a body that JSON can carry unchanged.
func (g *gateway) guard(next http.Handler) http.Handler { return g.authenticated(wellFormed(next)) }

func wellFormed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		control := http.NewResponseController(w)
		_ = control.SetReadDeadline(time.Now().Add(time.Minute))
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		_ = control.SetReadDeadline(time.Time{})
		problem := inspect(body)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			problem = contracts.Problemf(contracts.CodeTooLarge, "the request body is over %d bytes", maxBody)
		} else if err != nil {
			problem = contracts.Problemf(contracts.CodeMalformed, "the request body could not be read: %v", err)
		}
		if problem != nil {
			writeProblem(w, problem)
			return
		}
		// JSON is the only format, and `curl -d` labels it as a form.
		r.Header.Set("Content-Type", "application/json")
		r.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, r)
	})
}

// inspect finds what a JSON decoder would mend in silence, or spend its stack on.
func inspect(body []byte) *contracts.Problem {
	if !utf8.Valid(body) {
		return contracts.Problemf(contracts.CodeMalformed, "the request body is not valid UTF-8")
	}
	depth, quoted := 0, false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c == '\\':
			if first := escaped(body[i:]); utf16.IsSurrogate(first) {
				if utf16.DecodeRune(first, escaped(body[i+6:])) == utf8.RuneError {
					return contracts.Problemf(contracts.CodeMalformed, "%s at byte %d is half a surrogate pair, so not valid UTF-8", body[i:i+6], i)
				}
				i += 6
			}
			i++
		case quoted:
		case c == '{' || c == '[':
			if depth++; depth > contracts.MaxNesting {
				return contracts.Problemf(contracts.CodeMalformed, "the request has over %d levels of nesting", contracts.MaxNesting)
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return nil
}

// escaped returns the code unit of a leading \uXXXX, or 0.
func escaped(text []byte) rune {
	if len(text) < 6 || text[0] != '\\' || text[1] != 'u' {
		return 0
	}
	unit, _ := strconv.ParseUint(string(text[2:6]), 16, 16)
	return rune(unit)
}
