//go:build unix

package main

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The runner is tested on a product of its own, so that no change to Heed can break these tests.
var toyFiles = map[string]string{
	"heed": `#!/bin/sh
case "$*" in
--help) printf 'Usage:\n  heed [command]\n\nCommands:\n  say   Say\n  key   Keys\n\nFlags:\n  -s, --space name   a space\n' ;;
"say --help") printf 'Usage:\n  heed say TEXT\n\nExamples:\n  heed say hi\n\nFlags:\n      --loud   shout\n  -s, --space name   a space\n' ;;
"key --help") printf 'Usage:\n  heed key [command]\n\nCommands:\n  list   List\n' ;;
"key list --help" | "key ls --help") printf 'Usage:\n\nAliases:\n  list, ls\n' ;;
say*) shift; echo "added $*" ;;
esac
`,
	"Makefile":               "build:\n",
	"ci":                     "make build\n",
	"pkg/toy/toy.go":         "// HEED_DATA HEED_LISTEN",
	"pkg/toy/toy_test.go":    "func TestSpin(t *testing.T) {}",
	"other.md":               "# The `toy` page\n## Twice\n## Twice\n",
	"contracts/openapi.json": `{"paths": {"/v1/spaces/{space}/items/{id}": {"get": {}}}}`,
	"contracts/schema.json":  `{"$defs": {"Note": {"type": "object", "required": ["text"]}}}`,
}

// runToy checks a page in which ' stands for a backtick.
func runToy(t *testing.T, markdown string) *report {
	t.Helper()
	root := t.TempDir()
	files := maps.Clone(toyFiles)
	files["page.md"] = strings.ReplaceAll(markdown, "'", "`")
	for name, content := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	product, err := openProduct(root, filepath.Join(root, "heed"))
	if err != nil {
		t.Fatal(err)
	}
	defer product.close()
	found, err := checkPage(t.Context(), product, filepath.Join(root, "page.md"))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

const soundPage = `# A page

'heed -s me say [--loud | --space NAME] TEXT', 'heed key list', 'heed key ls', '--loud', 'GET /items/{item}', 'HEED_DATA', 'make build',
'go test ./pkg/toy -run Spin' and '--force', in [one](other.md#the-toy-page), [two](other.md#twice-1) and [here](#a-page).

<!-- sample: foreign --force -->
<!-- sample: run greeting=hello -->
<!-- sample: varies 4711 -->
<!-- sample: exit 3 0 -->
'''console
$ heed say "$greeting" \
    there
added hello ...
$ seq 5; echo "id $$"; pwd
1
...
id 4711
/home/you/shop
$ (exit 3)
$ test 4711 = $$
'''

<!-- sample: file ~/notes/a.json -->
<!-- sample: schema Note -->
'''json
{"text": "at 127.0.0.1:7433"}
'''

'''sh
# The address is of this run.
grep -c "$HEED_LISTEN" ~/notes/a.json
'''

<!-- sample: prints -->
'''text
1
'''

<!-- sample: in-ci ci -->
'''sh
make build   # a comment
'''
`

func TestASoundPagePasses(t *testing.T) {
	found := runToy(t, soundPage)
	if len(found.faults) > 0 || found.ran != 4 || len(found.notRun) != 1 || found.links != 3 {
		t.Errorf("%+v", found)
	}
}

func TestEachFaultIsFoundOnItsLine(t *testing.T) {
	for _, c := range []struct {
		markdown string
		line     int
		fault    string
	}{
		{"'''console\n$ true\n$ heed say hi\nadded ho\n'''", 3, "the output differs"},
		{"'''console\n$ heed say hi\n'''", 2, "the output differs"},
		{"'''console\n$ seq 3\n...\n2\n'''", 2, "the output differs"},
		{"'''console\nadded\n'''", 2, "starts with"},
		{"'''sh\nfalse | cat\ntrue\n'''", 2, "the exit code is 1, not 0"},
		{"<!-- sample: exit 1 -->\n'''sh\ntrue\n'''", 3, "the exit code is 0, not 1"},
		{"<!-- sample: run\ntrue\nfalse\n-->", 3, "the exit code is 1"},
		{"'''sh\nexit\n'''", 2, "the shell has ended"},
		{"'''sh\necho \"a\n'''", 2, "not finished"},
		{"<!-- sample: run echo a -->\n<!-- sample: prints -->\n'''text\nb\n'''", 4, "the output differs"},
		{"<!-- sample: serves 127.0.0.1:9000 -->\n'''sh\nfalse\n'''", 3, "nothing listens"},
		{"'''ruby\nputs 1\n'''", 2, "no way to run"},
		{"Text\n\n    indented\n", 3, "no way to run"},
		{"- A list\n\n  '''json\n  {}\n  '''", 4, "no way to run"},
		{"'''go\npackage main\nfunc main() { missing() }\n'''", 2, "undefined: missing"},
		{"'''go\npackage main\nfunc main() { panic(1) }\n'''", 2, "the exit code is 2"},
		{"<!-- sample: schema Note -->\n'''json\n{}\n'''", 3, "text"},
		{"<!-- sample: file a.yaml -->\n'''yaml\na: [\n'''", 3, "not yaml"},
		{"<!-- sample: file a.toml -->\n'''toml\na = 1\n'''", 3, "nothing runs after"},
		{"<!-- sample: file ../../a -->\n'''text\na\n'''", 3, "outside"},
		{"<!-- sample: in-ci ci -->\n'''sh\nheed say hi\n'''", 3, "ci does not run"},
		{"<!-- sample: not-run it shouts -->\n'''sh\ntrue | heed say --quiet\n'''", 3, "heed say has no flag --quiet"},
		{"<!-- sample: skip it -->", 1, "unknown direction"},
		{"<!-- sample: exit 1 -->", 1, "no block follows"},
		{"Text <!-- sample: exit 1 -->", 1, "must start its line"},
		{"Text\nand 'heed shout'", 2, "heed has no command shout"},
		{"| A |\n|---|\n| 'heed say [--loud \\| --soft]' |", 3, "no flag --soft"},
		{"'heed key make'", 1, "heed key has no command make"},
		{"'heed key' and '--loud'", 1, "with the flag --loud"},
		{"'HEED_NOTHING=1'", 1, "no setting"},
		{"'POST /items/{id}'", 1, "no route"},
		{"'make tea'", 1, "no make target"},
		{"'pkg/gone'", 1, "no path"},
		{"'go test ./pkg/toy -run Stop'", 1, "no test"},
		{"Text\n![a](gone.png)", 2, "dead link"},
		{"[a](other.md#thrice)", 1, "no such heading"},
	} {
		faults := runToy(t, c.markdown).faults
		if len(faults) != 1 || faults[0].line != c.line || !strings.Contains(faults[0].text, c.fault) {
			t.Errorf("%q: want %q on line %d, got %+v", c.markdown, c.fault, c.line, faults)
		}
	}
}

func TestAFaultFailsTheRunAndABlockSetAsideIsListed(t *testing.T) {
	var out strings.Builder
	found := runToy(t, "<!-- sample: not-run it needs a moon -->\n'''sh\nfalse\n'''\n")
	if !printReports(&out, []*report{found}, false) || !strings.Contains(out.String(), "page.md:3: it needs a moon") {
		t.Error(out.String())
	}
	if printReports(&out, []*report{found, runToy(t, "[a](gone.md)")}, false) {
		t.Error(out.String())
	}
}

func FuzzPage(f *testing.F) {
	f.Add(strings.ReplaceAll(soundPage, "'", "`"))
	f.Add("> ```console\n> $ cat <<E\n> a\n> E\n> a\n\n<!-- sample: run")
	f.Fuzz(func(t *testing.T, markdown string) {
		page := parsePage([]byte(markdown))
		parseHelp(markdown)
		for _, span := range page.spans {
			callsIn(withoutUsageMarks(span.text))
		}
		for _, step := range page.steps {
			commands, _ := step.commands()
			for _, command := range commands {
				callsIn(command.text)
				if command.line < 1 || command.line > 1+strings.Count(markdown, "\n") {
					t.Errorf("%q is on line %d", command.text, command.line)
				}
				if _, err := matchOutput(command.shown, command.shown, nil); err != nil {
					t.Errorf("an output does not match itself: %v", err)
				}
			}
		}
	})
}
