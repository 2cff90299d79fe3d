package cues

import (
	"strings"
	"testing"
)

func TestEveryClassHasItsLine(t *testing.T) {
	var names []string
	for line := range strings.Lines(lists) {
		if name, _, _ := strings.Cut(line, ":"); !strings.HasPrefix(line, "#") {
			names = append(names, name)
		}
	}
	if len(names) != Count || names[Count-1] != "foreign" || Foreign != 1<<(Count-1) || !In("unless").Has(Reason) {
		t.Errorf("%d classes, and these lines: %v", Count, names)
	}
}

func TestAgainst(t *testing.T) {
	for text, want := range map[string]bool{
		"never use tabs": true, "tabs are forbidden": true, "skip the tests": true, "别放香菜": true,
		"use tabs": false, "don't forget the receipt": false, "never skip the tests": false, "no more than five": false,
		"千万别忘了备份": false, "选不同的颜色": false,
	} {
		if got := AgainstIn(text); got != want {
			t.Errorf("%q is against: %t", text, got)
		}
	}
}
