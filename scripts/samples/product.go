//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	settingName = regexp.MustCompile(`\bHEED_[A-Z_]*[A-Z]\b`)
	routeSlot   = regexp.MustCompile(`\{\w+\}`)
)

// A product is what the manual describes: a binary, and the checkout that it was built from.
type product struct {
	root      string
	heed      string
	temporary string
	routes    []string        // such as "GET /v1/spaces/{}/items"
	settings  map[string]bool // the HEED_ variables that the source names
	helps     sync.Map        // by command
	installs  sync.Map        // by language
}

func openProduct(root, heed string) (p *product, err error) {
	p = &product{settings: map[string]bool{}}
	if p.root, err = filepath.Abs(root); err != nil {
		return nil, err
	}
	if p.heed, err = filepath.Abs(heed); err != nil {
		return nil, err
	}
	if _, err := exec.LookPath(p.heed); err != nil {
		return nil, fmt.Errorf("%w; make build writes bin/heed", err)
	}
	if err := p.readRoutes(); err != nil {
		return nil, fmt.Errorf("run this at the top of the checkout: %w", err)
	}
	if err := filepath.WalkDir(p.root, p.readSettings); err != nil {
		return nil, err
	}
	p.temporary, err = os.MkdirTemp("", "heed-clients-")
	return p, err
}

func (p *product) close()                  { _ = os.RemoveAll(p.temporary) }
func (p *product) path(name string) string { return filepath.Join(p.root, name) }

func (p *product) readRoutes() error {
	source, err := os.ReadFile(p.path("contracts/openapi.json"))
	if err != nil {
		return err
	}
	var api struct {
		Paths map[string]map[string]json.RawMessage
	}
	if err := json.Unmarshal(source, &api); err != nil {
		return err
	}
	for path, methods := range api.Paths {
		for method := range methods {
			p.routes = append(p.routes, strings.ToUpper(method)+" "+routeSlot.ReplaceAllString(path, "{}"))
		}
	}
	return nil
}

func (p *product) readSettings(path string, entry fs.DirEntry, err error) error {
	switch {
	case err != nil:
		return err
	case entry.IsDir() && slices.Contains([]string{".git", "node_modules"}, entry.Name()):
		return fs.SkipDir
	case strings.HasSuffix(path, "_test.go"), !slices.Contains([]string{".go", ".sh", ".py", ".ts"}, filepath.Ext(path)):
		return nil
	}
	source, err := os.ReadFile(path)
	if !bytes.Contains(source, []byte("HEED_")) {
		return err
	}
	for _, name := range settingName.FindAll(source, -1) {
		p.settings[string(name)] = true
	}
	return nil
}
