package home_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/heed-project/heed/internal/home"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRivalsGetOneTokenThatOnlyTheOwnerCanRead(t *testing.T) {
	dir := home.Dir(filepath.Join(t.TempDir(), "open"))
	check(t, os.Mkdir(string(dir), 0o755))
	tokens := make([]string, 20)
	var group sync.WaitGroup
	for i := range tokens {
		group.Go(func() {
			if err := dir.Prepare(); err == nil {
				tokens[i] = must(dir.Token())
			}
		})
	}
	group.Wait()
	if distinct := slices.Compact(tokens); len(distinct) != 1 || len(distinct[0]) < 20 {
		t.Errorf("the tokens are %q", distinct)
	}
	if files := must(os.ReadDir(string(dir))); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
	for _, name := range []string{".", "token"} {
		if mode := must(os.Stat(dir.Path(name))).Mode(); mode.Perm()&0o077 != 0 && runtime.GOOS != "windows" {
			t.Errorf("%s has the mode %v", name, mode)
		}
	}
}

func TestAnEmptyTokenIsRefused(t *testing.T) {
	dir := home.Dir(t.TempDir())
	check(t, os.WriteFile(dir.Path("token"), []byte("\n"), 0o600))
	if _, err := dir.Token(); err == nil || !strings.Contains(err.Error(), "empty") {
		t.Errorf("got %v", err)
	}
}

func TestOneServerHoldsAFolder(t *testing.T) {
	dir := home.Dir(t.TempDir())
	check(t, dir.Announce("http://left-by-a-killed-server"))
	if dir.Held() {
		t.Error("an address alone holds the folder")
	}
	release := must(dir.Hold())
	if _, serving := dir.Address(); serving || !dir.Held() {
		t.Errorf("serving is %v, and held is %v", serving, dir.Held())
	}
	check(t, dir.Announce("http://127.0.0.1:7433"))
	_, err := dir.Hold()
	if held, ok := errors.AsType[*home.HeldError](err); !ok || held.Holder != (home.Address{URL: "http://127.0.0.1:7433", PID: os.Getpid()}) {
		t.Errorf("a second server got %v", err)
	}
	release()
	if _, serving := dir.Address(); serving || dir.Held() {
		t.Error("the folder was not released")
	}
	must(dir.Hold())()
}

func TestTheDefaultFollowsXDG(t *testing.T) {
	base := t.TempDir()
	t.Setenv("XDG_DATA_HOME", base)
	if got := must(home.Default()); string(got) != filepath.Join(base, "heed") {
		t.Errorf("got %s", got)
	}
}
