package hook

import (
	"errors"
	"os"
	"testing"
)

func TestAPushThatNamesNoBranchGetsTheOneCheckedOut(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(os.Mkdir(dir+"/.git", 0o700), os.WriteFile(dir+"/.git/HEAD", []byte("ref: refs/heads/main\n"), 0o600)); err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]string{
		"git push":                        "git push origin main ",
		"make && git push -u fork HEAD":   "make && git push -u fork main ",
		"git push --force 2>&1 | tail":    "git push --force origin main 2>&1 | tail",
		"git push origin topic":           "git push origin topic",
		"git push --tags":                 "git push --tags",
		"git switch -c topic && git push": "git switch -c topic && git push",
		`echo "git push"`:                 `echo "git push"`,
	} {
		if got := namingBranch(command, dir); got != want {
			t.Errorf("%s became %q", command, got)
		}
	}
}
