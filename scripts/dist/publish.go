package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const sumsName = "SHA256SUMS"

// publish copies the finished files, and lists them in the form that sha256sum -c reads.
func publish(staged, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	if err := removeEarlier(out); err != nil {
		return err
	}
	entries, err := os.ReadDir(staged)
	if err != nil {
		return err
	}
	var sums []byte
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(staged, entry.Name()))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, entry.Name()), data, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), entry.Name())
	}
	return os.WriteFile(filepath.Join(out, sumsName), sums, 0o644)
}

// removeEarlier removes only what an earlier release listed, since the folder is the caller's.
func removeEarlier(out string) error {
	sums, err := os.ReadFile(filepath.Join(out, sumsName))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for line := range strings.Lines(string(sums)) {
		_, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		if !strings.HasPrefix(name, "heed") || name != filepath.Base(name) {
			return fmt.Errorf("%s in %s lists %q, which is not Heed's; choose another folder", sumsName, out, name)
		}
		if err := os.Remove(filepath.Join(out, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
