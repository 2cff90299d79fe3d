package licence

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/scripts/internal/platform"
	"github.com/heed-project/heed/scripts/internal/program"
)

const consoleLibrary = "internal/console/web/lib"

type module struct {
	Path, Version, Dir string
	Main               bool
}

// InBinary lists what the binary holds on any of the platforms: Go itself, the console's library and the modules.
func InBinary(ctx context.Context, checkout string, platforms []platform.Platform) ([]Work, error) {
	toolchain, err := program.Runner{Dir: checkout}.Run(ctx, "go", "env", "GOROOT", "GOVERSION")
	if err != nil {
		return nil, err
	}
	goRoot, goVersion, _ := strings.Cut(toolchain, "\n")
	standard := Work{Name: "The Go standard library", Version: goVersion, Source: "https://go.dev/dl/"}
	if standard.Files, err = filesIn(goRoot, "."); err != nil {
		return nil, err
	}
	preact := Work{Name: "Preact", Source: "https://github.com/preactjs/preact"}
	if preact.Files, err = filesIn(filepath.Join(checkout, consoleLibrary), "."); err != nil {
		return nil, err
	}
	modules, err := Modules(ctx, checkout, platform.Main, platforms)
	return append([]Work{standard, preact}, modules...), err
}

// Modules lists the modules that are linked into a package. A package that was copied into a module may have a
// licence of its own, so each folder from a linked package up to its module's root is looked at.
func Modules(ctx context.Context, checkout, pkg string, platforms []platform.Platform) ([]Work, error) {
	folders := map[module][]string{}
	for _, p := range platforms {
		listed, err := program.Runner{Dir: checkout, Env: p.Env()}.Run(ctx, "go", "list", "-deps", "-json=Dir,Module", pkg)
		if err != nil {
			return nil, err
		}
		if err := addFolders(folders, listed); err != nil {
			return nil, fmt.Errorf("read what go list printed: %w", err)
		}
	}
	byPath := func(a, b module) int { return strings.Compare(a.Path, b.Path) }
	var works []Work
	for _, m := range slices.SortedFunc(maps.Keys(folders), byPath) {
		work := Work{Name: m.Path, Version: m.Version, Source: "https://pkg.go.dev/" + m.Path + "@" + m.Version}
		slices.Sort(folders[m])
		for _, folder := range slices.Compact(folders[m]) {
			files, err := filesIn(m.Dir, folder)
			if err != nil {
				return nil, err
			}
			work.Files = append(work.Files, files...)
		}
		works = append(works, work)
	}
	return works, nil
}

func addFolders(folders map[module][]string, listed string) error {
	for packages := json.NewDecoder(strings.NewReader(listed)); packages.More(); {
		var pkg struct {
			Dir    string
			Module *module
		}
		if err := packages.Decode(&pkg); err != nil {
			return err
		}
		if pkg.Module == nil || pkg.Module.Main {
			continue
		}
		folder, err := filepath.Rel(pkg.Module.Dir, pkg.Dir)
		if err != nil {
			return err
		}
		for ; folder != "."; folder = filepath.Dir(folder) {
			folders[*pkg.Module] = append(folders[*pkg.Module], folder)
		}
		folders[*pkg.Module] = append(folders[*pkg.Module], ".")
	}
	return nil
}
