package gateway

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

// shape returns how deep valid JSON nests, and whether the decoder had to put a replacement character in.
func shape(body []byte) (deepest int, mended bool) {
	decoder, depth := json.NewDecoder(bytes.NewReader(body)), 0
	decoder.UseNumber()
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		switch token {
		case json.Delim('['), json.Delim('{'):
			depth++
		case json.Delim(']'), json.Delim('}'):
			depth--
		}
		text, _ := token.(string)
		deepest, mended = max(deepest, depth), mended || strings.ContainsRune(text, utf8.RuneError)
	}
	return deepest, mended
}

// FuzzGuard holds the guard to the standard decoder: of valid JSON, it refuses just what nests too deep or would be mended.
func FuzzGuard(f *testing.F) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for _, body := range []string{
		``, `{"text": "No"}`, `"\ud83d\ude00"`, `"\ud83d"`, `"\ude00\ud83d"`, `"\ud83d\u0041"`, `"\\ud83d"`, `"\ud83`, `"\`, "\"\xff\"",
		`["\"", "\\", "\uD83D\uDE00\uD83D"]`, `"` + nested(65) + `"`, nested(64), nested(65),
	} {
		f.Add([]byte(body))
	}
	g := &gateway{Config: Config{Token: "word"}, activity: newActivity(0, nil)}
	echo := g.guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) }))
	f.Fuzz(func(t *testing.T, body []byte) {
		request, response := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", bytes.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Authorization", "bearer word")
		echo.ServeHTTP(response, request)
		admitted := response.Code == http.StatusOK
		if admitted && (!bytes.Equal(response.Body.Bytes(), body) || !utf8.Valid(body)) || !admitted && response.Code != http.StatusBadRequest {
			t.Fatalf("%q gave %d %q", body, response.Code, response.Body)
		}
		// A replacement character that was meant cannot be told from one that was put in.
		if !json.Valid(body) || bytes.Contains(body, []byte("\ufffd")) || bytes.Contains(bytes.ToLower(body), []byte("fffd")) {
			return
		}
		if deepest, mended := shape(body); admitted == (mended || deepest > contracts.MaxNesting) {
			t.Fatalf("%q nests %d deep, mended is %v, and admitted is %v", body, deepest, mended, admitted)
		}
	})
}

func TestIdlenessCountsFromTheLastRequestsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		idle, began := make(chan time.Time, 1), time.Now()
		a := newActivity(time.Minute, func() { idle <- time.Now() })
		a.note(1)
		a.note(1)
		a.note(-1)
		time.AfterFunc(time.Hour, func() { a.note(-1) })
		if after := (<-idle).Sub(began); after != time.Hour+time.Minute {
			t.Errorf("it was idle after %v on the test's clock", after)
		}
	})
}
