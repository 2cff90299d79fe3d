package services_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/split"
	"github.com/heed-project/heed/services/tag"
)

func TestReplayFindsAndMendsADamagedProjection(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, c cluster) {
		front := c.start("gateway", "view")
		c.start(allBut("gateway", "view")...)
		converse(front, 3, stage.BatchSize+10)
		want := front.snapshot()
		front.expectReplaySame()

		_ = front.Close()
		must(c.openSQL().ExecContext(t.Context(), `UPDATE records SET body = REPLACE(body, 'emoji', 'commas') WHERE kind = 'items'`))
		front = c.start("gateway", "view")
		damaged := front.snapshot()
		expect(t, "the damage shows", damaged != want, true)
		report := must(front.keeper().Replay(t.Context(), contracts.ReplayRequest{Verify: true}))
		if report.Same || report.Replaced || len(report.Differences) != 1 || report.Differences[0].Table != "records" || report.Differences[0].Missing == 0 {
			t.Errorf("the report is %+v", report)
		}
		expectSameBytes(t, front.snapshot(), damaged)

		// No notice goes out for a replay: the view has only the cursor to tell it that its copy is stale.
		expect(t, "the rows were replaced", must(front.keeper().Replay(t.Context(), contracts.ReplayRequest{})).Replaced, true)
		expectSameBytes(t, front.snapshot(), want)
		front.expectReplaySame()
	})
}

func TestReplayGoesOnBesideReadsAndWrites(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, c cluster) {
		const messages = 25
		servers := []heed{c.start(), c.start()}
		servers[0].say(banned("Never shout."))
		var group sync.WaitGroup
		for i, h := range servers {
			group.Go(func() { converse(h, uint64(i), messages) })
			group.Go(func() {
				for range 4 {
					if report, err := h.keeper().Replay(t.Context(), contracts.ReplayRequest{}); err != nil || !report.Same {
						t.Errorf("the replay gave %+v, %v", report, err)
					}
					if len(call[contracts.Items](h, "items?all=true&search=shout", nil).Items) != 1 {
						t.Error("a read missed the first item")
					}
				}
			})
		}
		group.Wait()
		expect(t, "the count of entries", servers[0].entries(), 1+2*messages)
		expectSameBytes(t, servers[0].snapshot(), replay(c, "home"))
	})
}

func TestReplayCallsNoModelAndStoresNothing(t *testing.T) {
	t.Parallel()
	var calls atomic.Int64
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		calls.Add(1)
		http.Error(w, "no", http.StatusBadRequest)
	}))
	defer model.Close()
	c := newCluster(t)
	h := start(t, services.Config{NATS: c.nats, DB: c.db, LLMURL: model.URL, LLMModel: "any", LLMAlways: true})
	converse(h, 5, 12)
	h.say(contracts.Utterance{Text: "Never use tabs."})
	h.snapshot()
	state := func() string {
		b := c.connect()
		return fmt.Sprint(calls.Load(), len(stored(t, b, journal.StreamLog)), len(stored(t, b, journal.StreamReadings)))
	}
	before := state()
	expect(t, "the model was in use", calls.Load() > 0, true)
	expect(t, "the rows are the same", must(h.keeper().Replay(t.Context(), contracts.ReplayRequest{})).Same, true)
	expect(t, "the counts of calls, entries and readings", state(), before)
}

func TestReplayOfACorruptFileHappensAtStart(t *testing.T) {
	t.Parallel()
	damages := map[string]func([]byte) []byte{
		"header":    func(data []byte) []byte { return append([]byte("not a database!!"), data[16:]...) },
		"truncated": func(data []byte) []byte { return data[:len(data)-3*4096] },
		"page":      func(data []byte) []byte { copy(data[8*4096:], bytes.Repeat([]byte{0xff}, 4096)); return data },
	}
	for name, damage := range damages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			h := start(t, services.Config{Data: dir})
			sayPrivateWords(h)
			want, file := h.snapshot(), filepath.Join(dir, "heed.db")
			_ = h.Close()
			if err := os.WriteFile(file, damage(must(os.ReadFile(file))), 0o600); err != nil {
				t.Fatal(err)
			}
			h = start(t, services.Config{Data: dir})
			expectSameBytes(t, h.snapshot(), want)
			expect(t, "the file set aside holds the words", len(filesHolding(file+".corrupt", "Quillfeather")), 1)
			h.eraseOne("private")
			expectInNoFile(t, dir, "Quillfeather")
		})
	}
}

func TestReplayKeepsFailedEntriesUntilTheyAreRetried(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start(allBut("split", "tag")...)
	env := &stage.Env{Bus: c.connect(), Log: logTo(t), Reader: brittle{}, Slots: 2}
	env.Journal = must(journal.Open(t.Context(), env.Bus, 1))
	defer env.Stop()
	if split.Start(t.Context(), env) != nil || tag.Start(t.Context(), env) != nil {
		t.Fatal("the readers did not start")
	}
	for _, text := range []string{"Never split the bill.", "I like tea.", "Never tag me in photos.", "Never store 5 copies."} {
		h.say(contracts.Utterance{Text: text})
	}
	failed := func() (ids []string) {
		h.apply(nil)
		for _, words := range must(h.keeper().Failed(t.Context(), contracts.PageRequest{})).Failed {
			ids = append(ids, words.Utterance)
		}
		return ids
	}
	expect(t, "the failed", fmt.Sprint(failed()), "[@1 @3 @4]")
	h.expectReplaySame()

	env.Stop()
	c.start("split", "tag")
	expect(t, "retrying what has not failed", refusalCode(h.keeper().RetryFailed(t.Context(), contracts.RetryRequest{Utterance: "@2"})), contracts.CodeNotFound)
	must(h.keeper().RetryFailed(t.Context(), contracts.RetryRequest{Utterance: "@3"}))
	expect(t, "the failed", fmt.Sprint(failed()), "[@1 @4]")
	expect(t, "the count of retries", len(must(h.keeper().RetryFailed(t.Context(), contracts.RetryRequest{})).Retries), 2)
	expect(t, "the failed", fmt.Sprint(failed()), "[]")

	h.eraseOne("@3")
	h.expectUnsaid("photos")
	expectInNoFile(t, c.folder(), "photos")
	h.expectReplaySame()
}
