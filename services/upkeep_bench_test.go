package services_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// BenchmarkUpkeep times a replay, and the erasure of one entry and of all, against the first fold of the same space.
func BenchmarkUpkeep(b *testing.B) {
	const entries = 300
	h := start(b, services.Config{})
	spent := map[string]time.Duration{}
	timed := func(name string, work func()) {
		began := time.Now()
		work()
		spent[name] += time.Since(began)
	}
	for i := 0; b.Loop(); i++ {
		space := h.in(fmt.Sprint("space-", i))
		timed("first", func() { converse(space, 1, entries); space.apply(nil) })
		timed("replay", func() { must(space.keeper().Replay(b.Context(), contracts.ReplayRequest{})) })
		timed("erase-one", func() { space.eraseOne("@1") })
		timed("erase-all", func() { expect(b, "pending", must(space.keeper().Erase(b.Context())).Pending, false) })
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent["first"].Seconds()*1000/float64(entries*b.N), "first-ms/entry")
	for _, name := range []string{"replay", "erase-one", "erase-all"} {
		b.ReportMetric(float64(spent[name])/float64(spent["first"]), name+"/first")
	}
}
