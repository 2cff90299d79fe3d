//go:build unix

package verify

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
)

func TestACommandThatCouldNotRunIsNeverAPass(t *testing.T) {
	for script, want := range map[string]Status{
		"true":                                 Pass,
		"A=1; export A=2; sh -c 'test $A = 2'": Pass,
		"sh -c 'exit 3'":                       Fail,
		"false; true":                          Fail,
		"false | cat":                          Fail,
		"no-such-program":                      Error,
		"no-such-program || true":              Error,
		"no-such-program | cat":                Error,
		"echo $(no-such-program)":              Error,
		"sh -c no-such-program":                Error,
		"./output":                             Error,
		"sh -c 'kill -9 $$' || true":           Error,
		"sh -c 'sleep 600; true' || true":      Error,
	} {
		dir, timeout := t.TempDir(), time.Minute
		output, err := os.Create(filepath.Join(dir, "output"))
		if err != nil {
			t.Fatal(err)
		}
		if strings.Contains(script, "sleep") {
			timeout = 50 * time.Millisecond
		}
		if got, detail := execute(t.Context(), script, dir, timeout, output); got != want {
			t.Errorf("%s: got %s (%s), want %s", script, got, detail, want)
		}
		_ = output.Close()
	}
}

const sampleTiers = `tiers:
  code:
    paths: [src]
    run:
      test: grep -q good src/a
`

func TestAFaultyTierFileIsRefusedWithItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{sampleTiers, "", "1: there are no tiers"},
		{"paths", "path", `3: unknown field "path"`},
		{"[src]", "['[']", `3: "[" is not a glob`},
		{"[src]", "[]", "2: tier code needs paths"},
		{"grep -q good src/a", "", "5: test needs a command"},
		{"grep -q", "! grep -q", "5: a command that starts with ! needs quotes"},
		{"good", "'good", "5: the command is not valid shell"},
		{"good", "a: b", "5: "},
		{"code", "heed", "2: the name \"heed\" is kept"},
		{"    run", "    timeout: 5\n    run", "4: want a length of time"},
		{"src/a\n", "src/a\n      test: ls\n", `6: the name "test"`},
	} {
		if _, err := parseTiers([]byte(strings.Replace(sampleTiers, c[0], c[1], 1))); err == nil || !strings.HasPrefix(err.Error(), tierFile+":"+c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func FuzzParseTiers(f *testing.F) {
	f.Add(sampleTiers)
	f.Fuzz(func(t *testing.T, text string) {
		if tiers, err := parseTiers([]byte(text)); err == nil && len(tiers) == 0 || err != nil && !strings.HasPrefix(err.Error(), tierFile+":") {
			t.Errorf("got %v, %v", tiers, err)
		}
	})
}

// project is a repository with the sample tiers.
type project struct {
	*Repo
	t *testing.T
}

func newProject(t *testing.T) project {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	p := project{&Repo{root: t.TempDir()}, t}
	p.shell("git init -q && git config user.name A && git config user.email a@example.com && mkdir .heed src && echo good > src/a")
	err := os.WriteFile(filepath.Join(p.root, tierFile), []byte(sampleTiers), 0o600)
	if err == nil {
		p.Repo, err = Open(t.Context(), filepath.Join(p.root, "src"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (p project) shell(script string) {
	p.t.Helper()
	if status, detail := execute(p.t.Context(), script, p.root, time.Minute, os.Stderr); status != Pass {
		p.t.Fatalf("%s: %s", script, detail)
	}
}

func (p project) expect(report Report, err error, want string) {
	p.t.Helper()
	var got []string
	for _, gate := range report.Gates {
		got = append(got, gate.Name+" "+string(gate.Status))
	}
	if err != nil || strings.Join(got, ", ") != want {
		p.t.Errorf("got %+v, %v; want %s", report.Gates, err, want)
	}
}

func (p project) verifies(want string) {
	p.t.Helper()
	report, err := p.Verify(p.t.Context(), Options{})
	p.expect(report, err, want)
}

func (p project) commits(want string) {
	p.t.Helper()
	p.shell("git commit -qm change")
	report, err := p.Done(p.t.Context(), "HEAD", func(context.Context, contracts.Draft) (contracts.CheckResponse, error) {
		return contracts.CheckResponse{}, errors.New("no server")
	}, Declared{})
	p.expect(report, err, want+", heed/diff ERROR, heed/message ERROR")
}

func TestARunCountsOnlyForTheContentThatItSaw(t *testing.T) {
	p := newProject(t)
	p.shell(`git config core.autocrlf input; git config core.safecrlf false; printf 'x\r\n' > 'src/b 中'; ln -s a src/link`)
	p.verifies("code/test PASS")
	p.shell("test -z \"$(git ls-files)\"; git count-objects | grep -q '^0 '; echo notes > README; git add -A")
	p.commits("code/test PASS")

	// The commit leaves out a file that the run saw.
	p.shell("echo good again > src/a; echo new > src/c; git add src/a")
	p.verifies("code/test PASS")
	p.commits("code/test ERROR")

	// Git is told not to look at the file that makes the run pass.
	p.shell("echo bad > src/a; git add -A; git update-index --assume-unchanged src/a; echo good > src/a")
	p.verifies("code/test PASS")
	p.commits("code/test ERROR")

	p.shell("git update-index --no-assume-unchanged src/a; git rm -qf src/a")
	p.verifies("code/test FAIL")
	p.commits("code/test FAIL")
}

func TestACommandThatChangesWhatItCoversIsAnError(t *testing.T) {
	p := newProject(t)
	p.shell("git add -A; git commit -qm first; echo '      format: echo good too > src/a' >> " + tierFile + "; echo x > src/b")
	p.verifies("code/test PASS, code/format ERROR")
	p.verifies("code/test PASS, code/format PASS")
	p.shell("git add -A")
	p.commits("code/test PASS, code/format PASS, heed/tiers ERROR")
}
