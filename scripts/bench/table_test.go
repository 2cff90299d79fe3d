//go:build linux

package main

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestPercentilesGoByTheNearestRank(t *testing.T) {
	var s sample
	for i := 200; i > 0; i-- {
		s = append(s, float64(i))
	}
	if got := s.String(); got != "100 / 198" {
		t.Errorf("got %s", got)
	}
}

func TestATargetIsHeldAgainstTheBestPeer(t *testing.T) {
	r := results{base: 1000, peers: []string{"absent", "slow", "quick"}, samples: map[cell]sample{
		{plain, search}: {2}, {"slow", search}: {900}, {"quick", search}: {30},
		{plain, turn}: {4}, {"slow", turn}: {20},
		{plain, "say at 1000"}: {2}, {plain, "say at 10000"}: {7},
	}}
	for _, want := range []string{"| 15× | 20×: **missed** |", "| 5× | 5×: met |", "10×: not measured", "| 3.5× slower | under 3×: **missed** |"} {
		if !strings.Contains(r.table(), want) {
			t.Errorf("the table lacks %q:\n%s", want, r.table())
		}
	}
	if err := xml.Unmarshal([]byte(r.plot()), new(struct{})); err != nil || !strings.Contains(r.plot(), ">900<") {
		t.Errorf("%v in the plot:\n%s", err, r.plot())
	}
}
