package licence

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/heed-project/heed/scripts/internal/program"
)

// OfPython installs what the Python client needs into a scratch folder, at the versions that its tests pin.
// An extra names a framework that the user already has, so it is taken without its own dependencies.
func OfPython(ctx context.Context, client string) ([]Work, error) {
	var manifest struct {
		Project struct {
			Needs  []string            `toml:"dependencies"`
			Extras map[string][]string `toml:"optional-dependencies"`
		}
	}
	if err := decode(filepath.Join(client, "pyproject.toml"), toml.Unmarshal, &manifest); err != nil {
		return nil, err
	}
	site, err := os.MkdirTemp("", "heed-licences")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(site) }()

	install := []string{"-m", "pip", "install", "--quiet", "--no-compile", "--target", site, "-c", "requirements-test.txt"}
	installs := [][]string{slices.Concat(install, manifest.Project.Needs)}
	for _, extra := range manifest.Project.Extras {
		installs = append(installs, slices.Concat(install, []string{"--no-deps"}, extra))
	}
	for _, args := range installs {
		if _, err := (program.Runner{Dir: client}).Run(ctx, "python3", args...); err != nil {
			return nil, err
		}
	}
	return installedIn(site)
}

func installedIn(site string) ([]Work, error) {
	records, err := filepath.Glob(filepath.Join(site, "*.dist-info"))
	if err != nil {
		return nil, err
	}
	var works []Work
	for _, record := range records {
		var work Work
		work.Name, work.Version, _ = strings.Cut(strings.TrimSuffix(filepath.Base(record), ".dist-info"), "-")
		if work.Declared, err = declaredIn(record); err != nil {
			return nil, err
		}
		works = append(works, work)
	}
	return works, nil
}

func declaredIn(record string) (string, error) {
	metadata, err := os.ReadFile(filepath.Join(record, "METADATA"))
	header := func(name string) string {
		_, rest, _ := strings.Cut(string(metadata), "\n"+name+":")
		value, _, _ := strings.Cut(rest, "\n")
		return strings.TrimSpace(value)
	}
	return cmp.Or(header("License-Expression"), header("License")), err
}

// OfTypeScript lists, from the lock file, what the TypeScript client needs when it runs, and its peers.
func OfTypeScript(client string) ([]Work, error) {
	var lock struct {
		Packages map[string]struct {
			Version, License string
			Dev              bool
			PeerDependencies map[string]string
		}
	}
	if err := decode(filepath.Join(client, "package-lock.json"), json.Unmarshal, &lock); err != nil {
		return nil, err
	}
	var works []Work
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		locked, name := lock.Packages[path], strings.TrimPrefix(path, "node_modules/")
		_, isPeer := lock.Packages[""].PeerDependencies[name]
		if path == "" || (locked.Dev && !isPeer) {
			continue
		}
		works = append(works, Work{Name: name, Version: locked.Version, Declared: locked.License})
	}
	return works, nil
}

func decode(path string, unmarshal func([]byte, any) error, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if err := unmarshal(data, into); err != nil {
		return fmt.Errorf("read %s: %w", path, err)
	}
	return nil
}
