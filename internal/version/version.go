// Package version says which build this is.
package version

import (
	"cmp"
	"runtime/debug"
)

const module = "github.com/heed-project/heed"

// The linker sets stamped in a release, which may be built where there is no git history.
var stamped string

// String returns Heed's version, or "devel" for a build that has none.
func String() string {
	if stamped != "" {
		return stamped
	}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "devel"
	}
	return cmp.Or(recorded(info), "devel")
}

// recorded looks among the dependencies too, since a program that embeds Heed has a version of its own.
func recorded(info *debug.BuildInfo) string {
	for _, linked := range append([]*debug.Module{&info.Main}, info.Deps...) {
		if linked.Path != module {
			continue
		}
		if version := cmp.Or(linked.Replace, linked).Version; version != "(devel)" {
			return version
		}
	}
	return ""
}
