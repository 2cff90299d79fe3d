package licence

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/heed-project/heed/scripts/internal/platform"
)

const gplHeader = `This program is free software: you can redistribute it and/or modify it under the terms of the GNU General
Public License as published by the Free Software Foundation, either version 3 of the License, or (at your option) any
later version. This program is distributed in the hope that it will be useful, but WITHOUT ANY WARRANTY; without even the
implied warranty of MERCHANTABILITY or FITNESS FOR A PARTICULAR PURPOSE. See the GNU General Public License for more
details. You should have received a copy of the GNU General Public License along with this program. If not, see
<https://www.gnu.org/licenses/>.`

func mit(t *testing.T) string {
	text, err := os.ReadFile(filepath.Join("../../..", consoleLibrary, "LICENSE.txt"))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, files map[string]string) string {
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func wantFault(t *testing.T, works []Work, fault string) {
	t.Helper()
	err := JudgeAll(works)
	if fault == "" && err != nil {
		t.Errorf("it should pass: %v", err)
	}
	if fault != "" && (err == nil || !strings.Contains(err.Error(), fault)) {
		t.Errorf("it should fail with %q: %v", fault, err)
	}
}

func TestALinkedModuleIsJudgedByItsFiles(t *testing.T) {
	rider := strings.Repeat("Nobody may sell this or run it for a business without our written consent. ", 3)
	cases := map[string]struct {
		files map[string]string
		fault string
	}{
		"permissive":               {map[string]string{"LICENSE": mit(t)}, ""},
		"copyleft":                 {map[string]string{"COPYING": gplHeader}, "GPL-3.0"},
		"copyleft in the package":  {map[string]string{"LICENSE": mit(t), "part/LICENSE": gplHeader}, "GPL-3.0"},
		"copyleft that is unused":  {map[string]string{"LICENSE": mit(t), "other/LICENSE": gplHeader}, ""},
		"terms of its own":         {map[string]string{"LICENSE": rider}, "is unknown"},
		"permissive, with a rider": {map[string]string{"LICENSE": mit(t) + rider}, "is unknown"},
		"none":                     {map[string]string{"NOTICE": "Made by us."}, "no licence"},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{
				"go.mod":           "module app.test\ngo 1.26\nrequire lib.test v1.0.0\nreplace lib.test => ./lib\n",
				"main.go":          "package main\n",
				"main_windows.go":  "package main\nimport _ \"lib.test/part\"\n",
				"lib/go.mod":       "module lib.test\n",
				"lib/part/part.go": "package part\n",
			}
			for name, text := range c.files {
				files["lib/"+name] = text
			}
			platforms := []platform.Platform{{OS: "linux", Arch: "amd64"}, {OS: "windows", Arch: "amd64"}}
			works, err := Modules(t.Context(), write(t, files), ".", platforms)
			if err != nil || len(works) != 1 {
				t.Fatalf("found %v: %v", works, err)
			}
			wantFault(t, works, c.fault)
			if c.fault == "" && !strings.Contains(Notices(works), strings.TrimSpace(mit(t))) {
				t.Error("the notices lack the licence")
			}
		})
	}
}

func TestAnExceptionIsForOneWorkAndOneLicence(t *testing.T) {
	wantFault(t, []Work{{Name: "certifi", Declared: "MPL-2.0"}}, "")
	wantFault(t, []Work{{Name: "certifi", Declared: "AGPL-3.0"}}, "AGPL-3.0")
	wantFault(t, []Work{{Name: "another", Declared: "MPL-2.0"}}, "MPL-2.0")
}

func TestPythonPackagesAreJudgedByTheirMetadata(t *testing.T) {
	for header, fault := range map[string]string{
		"License-Expression: MIT": "", "License: LGPL-3.0": "LGPL-3.0", "Summary: silent": "no licence",
	} {
		works, err := installedIn(write(t, map[string]string{"lib-1.0.dist-info/METADATA": "Name: lib\n" + header + "\n"}))
		if err != nil || len(works) != 1 {
			t.Fatalf("found %v: %v", works, err)
		}
		wantFault(t, works, fault)
	}
}

func TestNpmPackagesCountUnlessOnlyForDevelopment(t *testing.T) {
	works, err := OfTypeScript(write(t, map[string]string{"package-lock.json": `{"packages": {
		"": {"peerDependencies": {"peer": "^1"}},
		"node_modules/peer": {"version": "1.0.0", "dev": true, "license": "MIT"},
		"node_modules/tool": {"version": "1.0.0", "dev": true, "license": "AGPL-3.0"},
		"node_modules/used": {"version": "1.0.0", "license": "GPL-2.0"}}}`}))
	if err != nil || len(works) != 2 {
		t.Fatalf("found %v: %v", works, err)
	}
	wantFault(t, works, "used 1.0.0: the licence GPL-2.0")
}
