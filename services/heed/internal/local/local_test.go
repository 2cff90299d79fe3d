package local

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
)

func TestSpaceIsSharedByWorktreesAlone(t *testing.T) {
	root := t.TempDir()
	for name, content := range map[string]string{
		"my shop.v2/.git/worktrees/fix/commondir": "../..\n",
		"my shop.v2/web/index.html":               "",
		"fix/.git":                                "gitdir: ../my shop.v2/.git/worktrees/fix\n",
		"other/my shop.v2/.git/HEAD":              "",
		"商店/.git/HEAD":                            "",
	} {
		path := filepath.Join(root, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(content), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	in := func(dir string) string {
		name := Space(filepath.Join(root, dir))
		if err := contracts.ValidateSpace(name); err != nil {
			t.Error(err)
		}
		return name
	}
	shop := in("my shop.v2")
	if !strings.HasPrefix(shop, "my-shop-v2-") || in("my shop.v2/web") != shop || in("fix") != shop || in("other/my shop.v2") == shop {
		t.Errorf("got %s, %s, %s and %s", shop, in("my shop.v2/web"), in("fix"), in("other/my shop.v2"))
	}
	if !strings.HasPrefix(in("商店"), "repo-") || Root(root) == "" && in(".") != "default" {
		t.Errorf("got %s and %s", in("商店"), in("."))
	}
}

func TestZone(t *testing.T) {
	for tz, want := range map[string]string{"Asia/Tokyo": "Asia/Tokyo", ":/usr/share/zoneinfo/posix/Europe/Oslo": "Europe/Oslo"} {
		if t.Setenv("TZ", tz); Zone() != want {
			t.Errorf("TZ=%s gives %s", tz, Zone())
		}
	}
	for minutes, want := range map[int]string{0: "UTC", 480: "Etc/GMT-8", -300: "Etc/GMT+5", 330: "Asia/Kolkata"} {
		if got := zoneLike(time.Date(2031, 1, 1, 0, 0, 0, 0, time.FixedZone("", 60*minutes))); got != want {
			t.Errorf("an offset of %d minutes gives %s", minutes, got)
		}
	}
}

func TestTakenPortGivesWayToAnyOther(t *testing.T) {
	taken, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	if got := orAnyPort(t.Context(), taken.Addr().String()); got != "127.0.0.1:0" {
		t.Errorf("got %s", got)
	}
}
