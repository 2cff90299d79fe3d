// Package platform lists the systems that a release is built for.
package platform

import (
	"fmt"
	"slices"
	"strings"
)

// Main is the package of the heed binary.
const Main = "./services/heed"

// Platform is a GOOS and a GOARCH.
type Platform struct{ OS, Arch string }

// All are the platforms of a release.
var All = []Platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// Parse reads a list such as "linux/amd64,darwin/arm64". The empty list is All.
func Parse(list string) ([]Platform, error) {
	if list == "" {
		return All, nil
	}
	var chosen []Platform
	for name := range strings.SplitSeq(list, ",") {
		system, arch, _ := strings.Cut(strings.TrimSpace(name), "/")
		p := Platform{system, arch}
		if !slices.Contains(All, p) {
			return nil, fmt.Errorf("the platform %q is not one of %v", name, All)
		}
		if !slices.Contains(chosen, p) {
			chosen = append(chosen, p)
		}
	}
	return chosen, nil
}

func (p Platform) String() string { return p.OS + "/" + p.Arch }

// Env has the go command build a static binary from go.mod alone, whatever the caller's own settings are.
func (p Platform) Env() []string {
	return []string{
		"GOOS=" + p.OS, "GOARCH=" + p.Arch, "GOAMD64=v1", "GOARM64=v8.0",
		"CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-buildvcs=false", "GOEXPERIMENT=",
	}
}
