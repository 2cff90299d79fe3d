package llm

import (
	"errors"
	"net/http"
	"testing"
	"time"
)

func TestRetryAfter(t *testing.T) {
	now := time.Date(2026, 3, 2, 10, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		millis, after string
		want          time.Duration
	}{
		{"", "", 0}, {"", "2", 2 * time.Second}, {"250", "2", 250 * time.Millisecond}, {"", "-1", 0}, {"", "soon", 0}, {"", "NaN", 0},
		{"", "Mon, 02 Mar 2026 10:00:09 GMT", 9 * time.Second}, {"", "Mon, 02 Mar 2026 09:00:00 GMT", 0}, {"", "1e300", longestPause},
	} {
		if got := retryAfter(http.Header{"Retry-After-Ms": {c.millis}, "Retry-After": {c.after}}, now); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func FuzzReply(f *testing.F) {
	f.Add(completion(fitting, "stop"), "3")
	f.Add(completion("<think></think>```json\n{\"why\":[{}]}```", "stop"), "Mon, 02 Mar 2026 10:00:09 GMT")
	f.Fuzz(func(t *testing.T, reply, after string) {
		if delay := retryAfter(http.Header{"Retry-After": {after}}, time.Unix(1e9, 0)); delay < 0 || delay > longestPause {
			t.Fatalf("would wait %v", delay)
		}
		var got answer
		content, err := contentOf([]byte(reply))
		if err == nil {
			err = question.Schema.decode(content, &got)
		}
		if err != nil && !errors.Is(err, ErrBadAnswer) && !errors.Is(err, ErrRefused) && !errors.Is(err, ErrTruncated) {
			t.Fatalf("an error of no kind: %v", err)
		}
		for _, colour := range got.Colours {
			if colour != "red" && colour != "blue" {
				t.Fatalf("%q passed the schema", colour)
			}
		}
	})
}
