package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/scripts/internal/program"
)

func (r release) buildClients(ctx context.Context) error {
	fmt.Println("dist: building the clients")
	if err := r.buildPython(ctx); err != nil {
		return err
	}
	if err := r.buildTypeScript(ctx); err != nil {
		return err
	}
	return r.checkClientVersions()
}

// buildPython takes the build backend at the version that the client's tests pin.
func (r release) buildPython(ctx context.Context) error {
	source, err := r.copyClient("python")
	if err != nil {
		return err
	}
	tools := filepath.Join(r.scratch, "python-tools")
	in := program.Runner{Dir: source, Env: []string{"PYTHONPATH=" + tools, fmt.Sprint("SOURCE_DATE_EPOCH=", r.time.Unix())}}
	if _, err := in.Run(ctx, "python3", "-m", "pip", "install", "--quiet", "--no-compile", "--target", tools, "-c", "requirements-test.txt", "hatchling"); err != nil {
		return err
	}
	_, err = in.Run(ctx, "python3", "-m", "hatchling", "build", "--directory", r.staged())
	return err
}

func (r release) buildTypeScript(ctx context.Context) error {
	source, err := r.copyClient("typescript")
	if err != nil {
		return err
	}
	in := program.Runner{Dir: source}
	if _, err := in.Run(ctx, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"); err != nil {
		return err
	}
	_, err = in.Run(ctx, "npm", "pack", "--ignore-scripts=false", "--pack-destination", r.staged())
	return err
}

// copyClient leaves behind what earlier builds put in the checkout, which would otherwise be packed.
func (r release) copyClient(language string) (string, error) {
	from, to := filepath.Join("contracts", "clients", language), filepath.Join(r.scratch, language)
	leftovers := []string{"node_modules", "dist", "__pycache__"}
	return to, filepath.WalkDir(from, func(path string, entry os.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := to + strings.TrimPrefix(path, from)
		if !entry.IsDir() {
			return copyFile(path, target)
		}
		if slices.Contains(leftovers, entry.Name()) || strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return os.Mkdir(target, 0o755)
	})
}

// checkClientVersions holds the clients of a final release to its number.
func (r release) checkClientVersions() error {
	parts := semanticVersion.FindStringSubmatch(r.version)
	number, suffix := parts[1], parts[2]
	if suffix != "" {
		return nil
	}
	for _, name := range []string{"heed_client-" + number + ".tar.gz", "heed-client-" + number + ".tgz"} {
		if _, err := os.Stat(filepath.Join(r.staged(), name)); err != nil {
			return fmt.Errorf("%s was not made; set the version in pyproject.toml and package.json to %s", name, number)
		}
	}
	return nil
}

func copyFile(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o644)
}
