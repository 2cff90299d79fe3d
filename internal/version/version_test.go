package version

import (
	"runtime/debug"
	"testing"
)

func TestRecordedIsHeedsOwnVersion(t *testing.T) {
	embedding := func(heed debug.Module) debug.BuildInfo {
		return debug.BuildInfo{Main: debug.Module{Path: "example.com/shop", Version: "v9.0.0"}, Deps: []*debug.Module{&heed}}
	}
	folder := &debug.Module{Path: "../heed", Version: "(devel)"}
	cases := map[string]struct {
		info debug.BuildInfo
		want string
	}{
		"installed":            {debug.BuildInfo{Main: debug.Module{Path: module, Version: "v1.2.3"}}, "v1.2.3"},
		"built without git":    {debug.BuildInfo{Main: debug.Module{Path: module, Version: "(devel)"}}, ""},
		"embedded":             {embedding(debug.Module{Path: module, Version: "v1.2.3"}), "v1.2.3"},
		"replaced by a folder": {embedding(debug.Module{Path: module, Version: "v1.2.3", Replace: folder}), ""},
	}
	for name, c := range cases {
		if got := recorded(&c.info); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
