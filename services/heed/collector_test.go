package main

import "testing"

func TestARestBeginsOnceAfterWork(t *testing.T) {
	var w restWatch
	for second, megabytes := range []uint64{1, 1, 1, 1, 90, 200, 200, 200, 200, 201, 201, 201} {
		if got := w.begins(megabytes << 20); got != (second == 7) {
			t.Errorf("in second %d, a rest begins: %t", second, got)
		}
	}
}
