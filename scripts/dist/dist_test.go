package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/heed-project/heed/scripts/internal/program"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheVersionComesFromTheCommit(t *testing.T) {
	t.Setenv("SOURCE_DATE_EPOCH", "")
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	checkout := t.TempDir()
	git := func(args ...string) {
		_, err := program.Runner{Dir: checkout, Env: []string{"GIT_COMMITTER_DATE=2026-03-04T13:06:07+08:00"}}.Run(t.Context(), "git", args...)
		must(t, err)
	}
	want := func(pattern string) {
		t.Helper()
		r, err := identify(t.Context(), checkout, "")
		must(t, err)
		if !regexp.MustCompile(pattern).MatchString(r.version) || r.time.Hour() != 5 {
			t.Errorf("got %s at %s, want %s", r.version, r.time, pattern)
		}
	}
	git("init")
	git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--allow-empty", "-m", "Start")
	want(`^v0\.0\.0-20260304050607-[0-9a-f]{12}$`)
	git("tag", "v1.2.3")
	want(`^v1\.2\.3$`)
	must(t, os.WriteFile(filepath.Join(checkout, "new.go"), nil, 0o644))
	want(`^v1\.2\.3\+dirty$`)
	if _, err := identify(t.Context(), checkout, "1.2 -X other=1"); err == nil {
		t.Error("a malformed version was taken")
	}
}

func TestPublishReplacesOnlyAnEarlierRelease(t *testing.T) {
	out := t.TempDir()
	must(t, os.WriteFile(filepath.Join(out, "notes.txt"), nil, 0o644))
	for _, name := range []string{"heed_1.zip", "heed_2.zip"} {
		staged := t.TempDir()
		must(t, os.WriteFile(filepath.Join(staged, name), []byte("abc"), 0o644))
		must(t, publish(staged, out))
	}
	entries, err := os.ReadDir(out)
	must(t, err)
	if len(entries) != 3 || entries[1].Name() != "heed_2.zip" || entries[2].Name() != "notes.txt" {
		t.Errorf("the folder holds %v", entries)
	}
	sums, err := os.ReadFile(filepath.Join(out, sumsName))
	must(t, err)
	if string(sums) != "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  heed_2.zip\n" {
		t.Errorf("the checksums are %q", sums)
	}
}

func TestAFinalReleaseNeedsClientsOfItsNumber(t *testing.T) {
	r := release{scratch: t.TempDir()}
	must(t, os.Mkdir(r.staged(), 0o755))
	for _, name := range []string{"heed_client-1.2.3.tar.gz", "heed-client-1.2.3.tgz"} {
		must(t, os.WriteFile(filepath.Join(r.staged(), name), nil, 0o644))
	}
	for version, passes := range map[string]bool{"v1.2.3": true, "v1.3.0-rc.1": true, "v1.3.0": false} {
		r.version = version
		if err := r.checkClientVersions(); (err == nil) != passes {
			t.Errorf("%s: %v", version, err)
		}
	}
}

func TestTheClientsCarryHeedsLicence(t *testing.T) {
	own, err := os.ReadFile("../../LICENSE")
	must(t, err)
	for _, language := range []string{"python", "typescript"} {
		copied, err := os.ReadFile(filepath.Join("../../contracts/clients", language, "LICENSE"))
		must(t, err)
		if !bytes.Equal(own, copied) {
			t.Errorf("the licence of the %s client differs", language)
		}
	}
}

func TestAZipHoldsItsFilesInOneFolder(t *testing.T) {
	made := time.Date(2026, 3, 4, 5, 6, 8, 0, time.UTC)
	packed, err := archive{"heed_1", made, []file{{"heed.exe", 0o755, []byte("program")}}}.zip()
	must(t, err)
	opened, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	must(t, err)
	data, err := fs.ReadFile(opened, "heed_1/heed.exe")
	must(t, err)
	if entry := opened.File[0]; string(data) != "program" || entry.Mode() != 0o755 || !entry.Modified.Equal(made) {
		t.Errorf("it holds %q, with the mode %s and the time %s", data, entry.Mode(), entry.Modified)
	}
}
