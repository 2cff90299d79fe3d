package importer_test

import (
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
	"github.com/heed-project/heed/services/heed/internal/importer"
)

// project is a folder with a space of its own on a real server.
type project struct {
	t     *testing.T
	root  string
	heed  *client.Client
	space client.Space
}

func newProject(t *testing.T) project {
	t.Helper()
	config := services.Config{Data: t.TempDir(), Token: "secret", Encoder: "off", Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	server, err := services.Start(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Close() })
	heed := client.New(server.URL(), "secret")
	return project{t, t.TempDir(), heed, heed.Space("project")}
}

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

func (p project) write(name, text string) string {
	p.t.Helper()
	file := filepath.Join(p.root, name)
	check(p.t, os.MkdirAll(filepath.Dir(file), 0o700))
	check(p.t, os.WriteFile(file, []byte(text), 0o600))
	return file
}

func (p project) edit(name, text string) importer.Report {
	p.t.Helper()
	return must(importer.SyncRules(p.t.Context(), p.space, p.root, p.write(name, text)))
}

func (p project) items() []contracts.Item { return must(importer.Items(p.t.Context(), p.space, false)) }

// holds asks for the items in force, each as "file path: quote".
func (p project) holds(want ...string) {
	p.t.Helper()
	var got []string
	for _, it := range p.items() {
		got = append(got, strings.TrimSpace(it.Source.File+" "+it.Scope["path"])+": "+strings.TrimSuffix(it.Quote, "."))
	}
	if !slices.Equal(got, want) {
		p.t.Fatalf("in force: %q, want %q", got, want)
	}
}

const pnpm, push = "- Always use pnpm.\n", "- Never push to main.\n"

func TestRulesFollowTheirFile(t *testing.T) {
	p := newProject(t)
	p.edit("AGENTS.md", pnpm+push)
	if report := p.edit("AGENTS.md", push+pnpm); report.Changed() || report.Known != 2 {
		t.Errorf("a second sync: %+v", report)
	}
	for range 2 {
		if report := p.edit("AGENTS.md", pnpm); report.Ended != 1 {
			t.Errorf("a removal: %+v", report)
		}
		p.holds("AGENTS.md: Always use pnpm")
		if report := p.edit("AGENTS.md", pnpm+push); report.Revived != 1 || report.Stored != 0 {
			t.Errorf("putting back: %+v", report)
		}
		p.holds("AGENTS.md: Always use pnpm", "AGENTS.md: Never push to main")
	}

	must(p.space.Correct(t.Context(), contracts.Correction{Action: contracts.ActionEnd, Target: p.items()[0].ID}))
	p.edit("AGENTS.md", pnpm+push)
	p.holds("AGENTS.md: Never push to main") // the person's word outlasts the line

	check(t, os.Remove(filepath.Join(p.root, "AGENTS.md")))
	must(importer.SyncRules(t.Context(), p.space, p.root, "AGENTS.md"))
	p.holds()
}

func TestARuleInTwoFilesEndsWithTheLast(t *testing.T) {
	for _, copied := range []string{push, "# Git\n" + push} {
		p := newProject(t)
		p.edit("AGENTS.md", push)
		p.edit("CLAUDE.md", copied)
		p.holds("AGENTS.md: Never push to main")
		p.edit("AGENTS.md", "")
		p.holds("CLAUDE.md: Never push to main")
		p.edit("AGENTS.md", push)
		p.holds("CLAUDE.md: Never push to main")
		p.edit("CLAUDE.md", "")
		p.holds("AGENTS.md: Never push to main")
		p.edit("AGENTS.md", "")
		p.holds()
	}
}

func TestLinksAndImportsAddNoCopy(t *testing.T) {
	p := newProject(t)
	p.edit("AGENTS.md", push)
	for _, text := range []string{"@AGENTS.md\n", "# Claude\n\nAlways follow the rules in [AGENTS.md](./AGENTS.md).\n", "AGENTS.md"} {
		if report := p.edit("CLAUDE.md", text); report.Read != 0 {
			t.Errorf("%q: %+v", text, report)
		}
	}
	p.write("web/docs/tools.md", pnpm+"\n@tools.md\n")
	p.edit("web/CLAUDE.md", "@docs/tools.md\n")
	if os.Symlink("../AGENTS.md", filepath.Join(p.root, "web/GEMINI.md")) == nil {
		must(importer.SyncRules(t.Context(), p.space, p.root, "web/GEMINI.md"))
	}
	p.holds("AGENTS.md: Never push to main", "web/CLAUDE.md web/: Always use pnpm")
}

func TestScopes(t *testing.T) {
	p := newProject(t)
	for i, c := range []struct{ file, front, want string }{
		{".claude/CLAUDE.md", "", ""},
		{"api/v2/AGENTS.md", "", "api/v2/"},
		{".claude/rules/ts.md", "paths:\n  - \"src/**/*.{ts,tsx}\"\n  - lib/**", "{src/**/*.{ts,tsx},lib/**}"},
		{".cursor/rules/a.mdc", "description: Styles\nglobs: *.css, ui/**\nalwaysApply: false", "{**/*.css,ui/**}"},
		{".cursor/rules/b.mdc", "globs: *.css\nalwaysApply: true", ""},
		{"web/.cursor/rules/c.mdc", `globs: ["*.vue"]`, "web/**/*.vue"},
	} {
		p.space = p.heed.Space("scope" + string(rune('a'+i)))
		if c.front != "" {
			c.front = "---\n" + c.front + "\n---\n"
		}
		p.edit(c.file, strings.ReplaceAll("\uFEFF"+c.front+pnpm, "\n", "\r\n"))
		p.holds(strings.TrimSpace(c.file+" "+c.want) + ": Always use pnpm")
	}
	if report := p.edit(".cursor/rules/manual.mdc", "---\nalwaysApply: false\n---\n"+push); report.Read != 0 || len(report.Skipped) != 1 {
		t.Errorf("a manual rule: %+v", report)
	}
}

func TestAnAgentAddsButCannotEnd(t *testing.T) {
	p := newProject(t)
	p.edit("AGENTS.md", push)
	p.space = p.heed.As(contracts.AccessAgent).Space("project")
	if report := p.edit("AGENTS.md", pnpm); report.Ended != 0 || report.Stored != 1 || len(report.Skipped) != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestRuleFiles(t *testing.T) {
	p := project{t: t, root: t.TempDir()}
	want := []string{".claude/rules/go/a.md", ".cursorrules", "AGENTS.md", "CLAUDE.local.md", "web/.cursor/rules/b.mdc", "web/GEMINI.md"}
	for _, name := range append([]string{"README.md", "node_modules/x/AGENTS.md", "vendor/CLAUDE.md", ".cursor/rules/logo.png"}, want...) {
		p.write(name, push)
	}
	if got := must(importer.RuleFiles(p.root)); !slices.Equal(got, want) {
		t.Errorf("with no repository: %q", got)
	}
	if err := exec.CommandContext(t.Context(), "git", "init", "-q", p.root).Run(); err != nil {
		t.Skip("git does not run here:", err)
	}
	p.write(".gitignore", "out/\n*.local.md\n")
	p.write("out/AGENTS.md", push)
	if got := must(importer.RuleFiles(p.root)); !slices.Equal(got, want) {
		t.Errorf("in a repository: %q", got)
	}
}
