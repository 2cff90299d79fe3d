package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// headroom is how far the heap may grow between collections, once it is larger than that itself.
const headroom = 24 << 20

// paceCollector keeps a large heap from doubling between collections, unless GOGC is set.
// A small heap keeps the default, where collecting more often would cost time and save little.
// When work has ended, it gives back what that left, since the runtime would take minutes to.
func paceCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	var rest restWatch
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for percent := 100; ctx.Err() == nil; <-ticker.C {
		metrics.Read(heap)
		if wanted := max(100*headroom/int(max(heap[0].Value.Uint64(), headroom)), 35); wanted != percent {
			percent = wanted
			debug.SetGCPercent(percent)
		}
		if rest.begins(heap[1].Value.Uint64()) {
			runtime.GC() // a pool lets go only at the second collection
			debug.FreeOSMemory()
		}
	}
}

// restWatch is told each second how many bytes have ever been allocated.
type restWatch struct {
	last, atRest uint64
	quietSeconds int
}

// begins reports whether a rest has just begun, after work that was worth clearing up.
func (w *restWatch) begins(allocated uint64) bool {
	const quiet, seconds = 256 << 10, 2
	if w.quietSeconds++; allocated-w.last > quiet {
		w.quietSeconds = 0
	}
	if w.last = allocated; w.quietSeconds < seconds || allocated-w.atRest < headroom {
		return false
	}
	w.atRest = allocated
	return true
}
