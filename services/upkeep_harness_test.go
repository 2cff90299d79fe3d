package services_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/store"
	"github.com/heed-project/heed/internal/store/storetest"
	"github.com/heed-project/heed/pkg/client"
)

func (h heed) keeper() client.Space { return client.New(h.URL(), token).Space(h.space) }

// onBothDatabases runs a test on a cluster with SQLite, and with PostgreSQL where there is one.
func onBothDatabases(t *testing.T, test func(*testing.T, cluster)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { t.Parallel(); test(t, newCluster(t)) })
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		db := storetest.Postgres(t)
		c := newCluster(t)
		c.db = db
		test(t, c)
	})
}

// folder holds both the streams and the SQLite file.
func (c cluster) folder() string { return filepath.Dir(filepath.Dir(c.db)) }

func (c cluster) openSQL() *sql.DB {
	driver, name := "sqlite", "file:"+c.db+"?_pragma=busy_timeout(20000)"
	if store.IsPostgres(c.db) {
		driver, name = "postgres", c.db
	}
	db := must(sql.Open(driver, name))
	c.t.Cleanup(func() { _ = db.Close() })
	return db
}

// filesHolding returns the files under a folder that hold a word, in any case, and also inside a gzip stream.
func filesHolding(dir, word string) (found []string) {
	holds := func(data []byte) bool { return bytes.Contains(bytes.ToLower(data), []byte(strings.ToLower(word))) }
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		data, _ := os.ReadFile(path) // a folder, or a file that has just gone, holds nothing
		held := holds(data)
		for rest := data; !held; rest = rest[1:] {
			at := bytes.Index(rest, []byte{0x1f, 0x8b, 8})
			if at < 0 {
				break
			}
			rest = rest[at:]
			if reader, err := gzip.NewReader(bytes.NewReader(rest)); err == nil {
				unpacked, _ := io.ReadAll(reader) // other bytes follow the stream
				held = holds(unpacked)
			}
		}
		if held {
			found = append(found, path)
		}
		return nil
	})
	return found
}

func expectInNoFile(t testing.TB, dir string, words ...string) {
	t.Helper()
	for _, word := range words {
		if found := filesHolding(dir, word); len(found) > 0 {
			t.Errorf("%q is still in %q", word, found)
		}
	}
}

func (h heed) expectUnsaid(word string) {
	h.t.Helper()
	all := h.snapshot()
	for revision := range h.entries() + 1 {
		all += string(call[json.RawMessage](h, fmt.Sprint("items?all=true&as_of=", revision), nil))
	}
	if at := strings.Index(strings.ToLower(all), strings.ToLower(word)); at >= 0 {
		h.t.Errorf("an answer holds %q: %.400s", word, all[max(at-200, 0):])
	}
}

func (h heed) expectStatuses(want string) {
	h.t.Helper()
	var got []string
	for _, it := range call[contracts.Items](h, "items?all=true", nil).Items {
		got = append(got, it.ID+" "+string(it.Status))
	}
	expect(h.t, "the items", strings.Join(got, ", "), want)
}

func (h heed) expectReplaySame() {
	h.t.Helper()
	if report, err := h.keeper().Replay(h.t.Context(), contracts.ReplayRequest{Verify: true}); err != nil || !report.Same {
		h.t.Errorf("the replay gave %+v, %v", report, err)
	}
}

func (h heed) eraseOne(id string) contracts.ErasureReceipt {
	h.t.Helper()
	receipt, err := h.keeper().EraseUtterance(h.t.Context(), id)
	if err != nil || receipt.Pending {
		h.t.Fatalf("erasing %s gave %+v, %v", id, receipt, err)
	}
	return receipt
}
