//go:build unix

package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
)

// A builder writes a program's source into a folder, and returns the command that runs it.
type builder func(ctx context.Context, r *runner, dir, source string) (string, error)

var languages = map[string]builder{"go": buildGo, "python": buildPython, "ts": buildTypeScript, "typescript": buildTypeScript}

func (r *runner) runProgram(ctx context.Context, s step) error {
	r.printed = ""
	dir := r.path(".programs/" + strconv.Itoa(s.line))
	typed, err := languages[s.language](ctx, r, dir, s.before+"\n"+s.body+s.after+"\n")
	if err != nil {
		return err
	}
	_, err = r.execute(ctx, command{line: s.line, text: typed})
	return err
}

// buildGo compiles against the checkout, with the caller's own caches. The file lies outside the module, so it
// can import only what users can.
func buildGo(ctx context.Context, r *runner, dir, source string) (string, error) {
	file, program := filepath.Join(dir, "main.go"), filepath.Join(dir, "main")
	if err := r.write(file, source); err != nil {
		return "", err
	}
	return program, r.product.tool(ctx, "go", "build", "-ldflags=-s -w", "-o", program, file)
}

func buildPython(ctx context.Context, r *runner, dir, source string) (string, error) {
	clients, err := r.product.installClient(ctx, "python")
	if err != nil {
		return "", err
	}
	file := filepath.Join(dir, "main.py")
	return fmt.Sprintf("'%s/python' '%s'", clients, file), r.write(file, source)
}

// buildTypeScript also checks the types. Node looks for packages beside the file, so that goes where they are.
func buildTypeScript(ctx context.Context, r *runner, dir, source string) (string, error) {
	clients, err := r.product.installClient(ctx, "typescript")
	if err != nil {
		return "", err
	}
	name := filepath.Join(clients, filepath.Base(r.home)+"-"+filepath.Base(dir))
	if err := r.write(name+".mts", source); err != nil {
		return "", err
	}
	return fmt.Sprintf("node '%s.mjs'", name), r.product.tool(ctx, filepath.Join(clients, "tsc"),
		"--strict", "--skipLibCheck", "--target", "es2023", "--module", "nodenext",
		"--typeRoots", filepath.Join(clients, "node_modules/@types"), "--types", "node", name+".mts")
}

// installClient installs a client's package once, and returns its folder.
func (p *product) installClient(ctx context.Context, language string) (string, error) {
	dir := filepath.Join(p.temporary, language)
	install, _ := p.installs.LoadOrStore(language, sync.OnceValue(func() error {
		return p.tool(ctx, "bash", "scripts/samples/install.sh", p.heed, language, dir)
	}))
	return dir, install.(func() error)()
}

// tool runs a program at the top of the checkout, in the caller's environment.
func (p *product) tool(ctx context.Context, name string, args ...string) error {
	tool := exec.CommandContext(ctx, name, args...)
	tool.Dir = p.root
	if printed, err := tool.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", filepath.Base(name), err, printed)
	}
	return nil
}
