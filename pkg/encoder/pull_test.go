package encoder_test

import (
	"context"
	"crypto/sha1" //nolint:gosec // The hub names small files by their Git object id.
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/heed-project/heed/pkg/encoder"
)

const weights = "model.safetensors"

// storage answers for the weights, after the hub's redirect.
type storage func(w http.ResponseWriter, r *http.Request, content string)

func serveWhole(w http.ResponseWriter, r *http.Request, content string) {
	http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
}

// startHub serves the model acme/tiny as huggingface.co would, and counts the requests for its weights.
func startHub(t *testing.T, model tiny, store storage) *atomic.Int32 {
	t.Helper()
	var transfers atomic.Int32
	routes := http.NewServeMux()
	routes.HandleFunc("/storage", func(w http.ResponseWriter, r *http.Request) {
		transfers.Add(1)
		store(w, r, model.files[weights])
	})
	routes.HandleFunc("/acme/tiny/resolve/{revision}/{file...}", func(w http.ResponseWriter, r *http.Request) {
		content, found := model.files[r.PathValue("file")]
		w.Header().Set("X-Repo-Commit", "c0ffee")
		switch {
		case !found, r.PathValue("file") == weights && r.PathValue("revision") != "c0ffee":
			http.NotFound(w, r)
		case r.PathValue("file") == weights:
			w.Header().Set("X-Linked-Etag", fmt.Sprintf(`"%x"`, sha256.Sum256([]byte(content))))
			w.Header().Set("X-Linked-Size", strconv.Itoa(len(content)))
			http.Redirect(w, r, "/storage", http.StatusFound)
		default:
			w.Header().Set("Etag", fmt.Sprintf(`W/"%x"`, sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content)))) //nolint:gosec // See the import.
			serveWhole(w, r, content)
		}
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	t.Setenv("HF_ENDPOINT", server.URL+"/")
	return &transfers
}

func mustPull(t *testing.T, dir string) {
	t.Helper()
	if err := encoder.Pull(t.Context(), "acme/tiny", dir, nil); err != nil {
		t.Fatal(err)
	}
	if err := mustOpen(t, encoder.Open, dir).Close(); err != nil {
		t.Fatal(err)
	}
}

func wantUnusable(t *testing.T, dir string) {
	t.Helper()
	if _, err := encoder.Open(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("opening an incomplete folder gave %v", err)
	}
}

func TestConcurrentPullsDownloadOnce(t *testing.T) {
	model, dir := newTiny(1), t.TempDir()
	delete(model.files, "sentence_bert_config.json") // It is optional.
	transfers := startHub(t, model, serveWhole)
	var pulls sync.WaitGroup
	for range 3 {
		pulls.Go(func() {
			finished := map[string]bool{}
			err := encoder.Pull(t.Context(), "acme/tiny", dir, func(file string, done, total int64) { finished[file] = done == total })
			if err != nil || len(finished) != len(model.files) || !finished[weights] {
				t.Errorf("error %v, progress %v", err, finished)
			}
		})
	}
	pulls.Wait()
	mustPull(t, dir)
	if transfers.Load() != 1 {
		t.Errorf("the weights were sent %d times", transfers.Load())
	}
}

func TestPullResumesAfterCancel(t *testing.T) {
	dir := t.TempDir()
	startHub(t, newTiny(1), func(w http.ResponseWriter, r *http.Request, content string) {
		if r.Header.Get("Range") == "bytes=5000-" {
			serveWhole(w, r, content)
			return
		}
		_, _ = io.WriteString(w, content[:5000])
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := encoder.Pull(ctx, "acme/tiny", dir, func(file string, done, _ int64) {
		if file == weights && done == 5000 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	wantUnusable(t, dir)
	mustPull(t, dir)
}

func TestPullSurvivesACutFromAServerWithoutRanges(t *testing.T) {
	var cut atomic.Bool
	startHub(t, newTiny(1), func(w http.ResponseWriter, _ *http.Request, content string) {
		if !cut.Swap(true) {
			content = content[:5000]
		}
		_, _ = io.WriteString(w, content)
	})
	mustPull(t, t.TempDir())
}

func TestFailedPullsNameTheCauseAndCanBeRepeated(t *testing.T) {
	for want, store := range map[string]storage{
		"checksum": func(w http.ResponseWriter, r *http.Request, content string) { serveWhole(w, r, "x"+content[1:]) },
		"503":      func(w http.ResponseWriter, _ *http.Request, _ string) { w.WriteHeader(http.StatusServiceUnavailable) },
	} {
		dir := newTiny(2).write(t) // An older version.
		startHub(t, newTiny(1), store)
		if err := encoder.Pull(t.Context(), "acme/tiny", dir, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		wantUnusable(t, dir)
		startHub(t, newTiny(1), serveWhole)
		mustPull(t, dir)
	}
}

func TestPullRepairsOnlyWhatIsDamaged(t *testing.T) {
	dir, transfers := newTiny(1).write(t), startHub(t, newTiny(1), serveWhole)
	if err := os.WriteFile(filepath.Join(dir, "tokenizer.json"), []byte("{"), 0o600); err != nil {
		t.Fatal(err)
	}
	mustPull(t, dir)
	if transfers.Load() != 0 {
		t.Error("sound weights were sent again")
	}
}

func TestPullRefusesBeforeTheLargeDownload(t *testing.T) {
	model := newTiny(1)
	model.files["config.json"] = `{"model_type": "t5"}`
	transfers := startHub(t, model, serveWhole)
	for name, want := range map[string]string{"acme/tiny": `type "t5"`, "acme/other": "no such file", "../tiny": "owner/name"} {
		if err := encoder.Pull(t.Context(), name, t.TempDir(), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if transfers.Load() != 0 {
		t.Error("the weights were sent")
	}
}

func TestDirStaysInTheCache(t *testing.T) {
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Skip(err)
	}
	if dir, err := encoder.Dir("acme/tiny"); err != nil || dir != filepath.Join(cache, "heed", "models", "acme", "tiny") {
		t.Errorf("got %q, %v", dir, err)
	}
	for _, name := range []string{"", "tiny", "acme/..", "a/b/c", `a\b/c`} {
		if dir, err := encoder.Dir(name); err == nil {
			t.Errorf("%q gave %q", name, dir)
		}
	}
}
