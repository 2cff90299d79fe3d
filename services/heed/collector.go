package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// headroom is how far the heap may grow between collections, once it is larger than that itself.
const headroom = 24 << 20

// paceCollector keeps a large heap from doubling between collections, unless GOGC is set.
// A small heap keeps the default, where collecting more often would cost time and save little.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for percent := 100; ctx.Err() == nil; <-ticker.C {
		metrics.Read(live)
		if wanted := max(100*headroom/int(max(live[0].Value.Uint64(), headroom)), 35); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
	}
}
