package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPromisesAreKeptAndRecorded(t *testing.T) {
	t.Chdir("../..")
	surfaces, err := survey(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for name, present := range surfaces {
		if err := check(filepath.Join(recordFolder, name), present); err != nil {
			t.Error(err)
		}
	}
}

func TestOnlyARewriteDropsALine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "record.txt")
	step := func(err error, wantError, wantRecord string) {
		t.Helper()
		if (err != nil) != (wantError != "") || err != nil && !strings.Contains(err.Error(), wantError) {
			t.Errorf("got the error %v, want %q", err, wantError)
		}
		if got, _ := os.ReadFile(path); string(got) != wantRecord {
			t.Errorf("the record is %q, want %q", got, wantRecord)
		}
	}
	step(update(path, surface{"b": ""}, true), "", "b\n")
	step(check(path, surface{"b": ""}), "", "b\n")
	step(check(path, surface{"a": "", "b": ""}), "lacks these", "b\n")
	step(update(path, surface{"a": "", "b": ""}, false), "", "a\nb\n")
	step(check(path, surface{"a": "", "c": ""}), "breaks a promise", "a\nb\n")
	step(update(path, surface{"a": "", "c": ""}, false), "gone or changed: b", "a\nb\n")
	step(update(path, surface{"a": "", "c": ""}, true), "", "a\nc\n")
}

func TestALimitThatHasRisenCannotFallBack(t *testing.T) {
	recorded := surface{"n is at most 5": "", "n is at most 9": ""}
	if breaks, _ := compare(recorded, surface{"n is at most 5": ""}); len(breaks) != 1 {
		t.Errorf("got the breaks %q", breaks)
	}
}
