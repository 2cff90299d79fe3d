//go:build unix

package main

import (
	"os"
	"regexp"
	"strconv"
	"testing"
)

// BenchmarkColdSay times a whole `heed say` on an empty folder, which has to start the server too.
func BenchmarkColdSay(b *testing.B) {
	for b.Loop() {
		dir := newLedger(b)
		dir.run(b, "say", "Always use tabs.")
		b.StopTimer()
		dir.run(b, "stop")
		b.StartTimer()
	}
}

// BenchmarkIdleMemory reports the most that a server holds after one say and one apply.
func BenchmarkIdleMemory(b *testing.B) {
	most := 0.0
	for b.Loop() {
		dir := newLedger(b)
		_, server := dir.serve(b)
		dir.run(b, "say", "Always use tabs.")
		dir.run(b, "apply", "add a test")
		status, _ := os.ReadFile("/proc/" + strconv.Itoa(server.PID) + "/status")
		found := regexp.MustCompile(`VmRSS:\s*(\d+) kB`).FindSubmatch(status)
		if found == nil {
			b.Skip("this system does not report resident memory in /proc")
		}
		kib, _ := strconv.ParseFloat(string(found[1]), 64)
		most = max(most, kib*1024/1e6)
		dir.run(b, "stop")
	}
	b.ReportMetric(most, "MB-resident")
	b.ReportMetric(0, "ns/op")
}
