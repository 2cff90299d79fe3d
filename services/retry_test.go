package services_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func expectRetryIsHarmless(h heed, said contracts.Utterance, seq uint64) {
	h.t.Helper()
	expect(h.t, "a retry's receipt", h.say(said), contracts.Receipt{ID: said.ID, Seq: seq, Duplicate: true})
	h.refuses("utterances", contracts.Utterance{ID: said.ID, Text: "Other words."}, http.StatusConflict, contracts.CodeConflict, "other text")
}

func TestAnIDHoldsAcrossRestarts(t *testing.T) {
	t.Parallel()
	dir, said := t.TempDir(), banned("Never use emoji.")
	said.ID = "first"
	// The entry is known first from the log alone, and at last from the projection.
	for i, only := range [][]string{{"gateway"}, {"gateway"}, nil, nil} {
		h := start(t, services.Config{Data: dir, Only: only})
		expect(t, "a duplicate", h.say(said).Duplicate, i > 0)
		expectRetryIsHarmless(h, said, 1)
		if only == nil {
			expectItems(t, h.apply(nil), "1.1")
			expect(t, "the count of signals", call[contracts.Signals](h, "signals", nil).Total, 0)
			expect(t, "the count of entries", h.entries(), 1)
		}
		_ = h.Close()
	}
}

func TestTwoGatewaysShareOneLog(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	gateways := []heed{c.start(), c.start("gateway")}
	const writers, messages = 4, 20
	var receipts [writers][messages]contracts.Receipt
	var group sync.WaitGroup
	for w := range writers {
		group.Go(func() {
			for i := range messages {
				n := (i + w/2*7) % messages
				receipts[w][n] = gateways[w%2].say(contracts.Utterance{ID: fmt.Sprint("m", n), Text: fmt.Sprint("Hello ", n), Role: contracts.RoleTool})
			}
		})
	}
	group.Wait()
	for n := range messages {
		fresh := 0
		for w := range writers {
			if expect(t, "the entry's number", receipts[w][n].Seq, receipts[0][n].Seq); !receipts[w][n].Duplicate {
				fresh++
			}
		}
		expect(t, "the count of first receipts", fresh, 1)
	}
	expect(t, "the count of entries", gateways[1].entries(), messages)

	said := contracts.Utterance{ID: "late", Text: "Hello again"}
	gateways[0].say(said)
	expectRetryIsHarmless(gateways[1], said, messages+1)
	expect(t, "the id in another space", gateways[1].in("other").say(said).Duplicate, false)
}
