package proxy

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

func streamed(response *http.Response) bool {
	return strings.HasPrefix(response.Header.Get("Content-Type"), "text/event-stream")
}

// bufferWithPings is buffer for a stream. If that takes long, it starts the response and sends comments meanwhile.
func (e *exchange) bufferWithPings(first *http.Response) (*http.Response, error) {
	type outcome struct {
		response *http.Response
		err      error
	}
	early := &http.Response{StatusCode: http.StatusOK, Header: first.Header.Clone(), ContentLength: -1}
	done := make(chan outcome, 1)
	go func() {
		response, err := e.buffer(first) //nolint:bodyclose // whoever receives it closes it
		done <- outcome{response, err}
	}()
	ticker := time.NewTicker(e.pingEvery)
	select {
	case o := <-done:
		ticker.Stop()
		return o.response, o.err
	case <-ticker.C:
	}
	reader, writer := io.Pipe()
	early.Body = reader
	early.Header.Del("Content-Length")
	go func() {
		defer ticker.Stop()
		for {
			_, _ = io.WriteString(writer, ": held for checking\n\n")
			select {
			case <-ticker.C:
			case o := <-done:
				writer.CloseWithError(finishStream(writer, o.response, o.err))
				return
			}
		}
	}()
	return early, nil
}

// finishStream ends a stream whose status is already sent, so a failure can only be an event.
func finishStream(w io.Writer, response *http.Response, err error) error {
	if err == nil {
		defer func() { _ = response.Body.Close() }()
		if response.StatusCode == http.StatusOK {
			_, err = io.Copy(w, response.Body)
			return err
		}
		err = fmt.Errorf("the upstream answered a retry with %s", response.Status)
	}
	_, err = fmt.Fprintf(w, "event: error\ndata: %s\n\n", errorBody(contracts.Problemf(contracts.CodeUnavailable, "%v", err)))
	return err
}

// streamThrough passes a stream on untouched, and checks it when it has ended.
func (e *exchange) streamThrough(response *http.Response) *http.Response {
	response.Header.Del("Content-Length")
	response.ContentLength, response.Trailer = -1, http.Header{headerVerdict: nil, headerBroken: nil}
	response.Body = &tap{ReadCloser: response.Body, ended: func(body []byte) {
		_, _ = e.judge(body, true) // it is too late to refuse
		if len(body) >= maxBody {
			e.report.Verdict = unavailable
		}
		e.stamp(response.Trailer)
		e.Report(e.report)
	}}
	return response
}

// tap keeps a copy of what is read, and hands it over on closing.
type tap struct {
	io.ReadCloser
	copied []byte
	ended  func([]byte)
}

func (t *tap) Read(p []byte) (int, error) {
	n, err := t.ReadCloser.Read(p)
	if len(t.copied) < maxBody {
		t.copied = append(t.copied, p[:n]...)
	}
	return n, err
}

func (t *tap) Close() error {
	err := t.ReadCloser.Close()
	if ended := t.ended; ended != nil {
		t.ended = nil
		ended(t.copied)
	}
	return err
}
