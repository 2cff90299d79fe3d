// Package licence finds the works that Heed is made of, judges their licences, and writes their notices.
package licence

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Work is someone else's module, package or file.
type Work struct {
	Name, Version string
	// Source is where its source can be had.
	Source string
	// Files are its licences and notices.
	Files []File
	// Declared is the licence that a Python or npm package names in its metadata.
	Declared string
}

// File is a licence or a notice, named from the root of its work.
type File struct{ Name, Text string }

var (
	legalName   = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents)([-_.].*)?$`)
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)`)
	sourceName  = regexp.MustCompile(`\.(go|py|js|s|c|h)$`)
)

func (f File) isLicence() bool { return licenceName.MatchString(filepath.Base(f.Name)) }

// filesIn reads the licences and notices in one folder of a work.
func filesIn(root, folder string) ([]File, error) {
	entries, err := os.ReadDir(filepath.Join(root, folder))
	if err != nil {
		return nil, fmt.Errorf("look for licences: %w", err)
	}
	var files []File
	for _, entry := range entries {
		if entry.IsDir() || !legalName.MatchString(entry.Name()) || sourceName.MatchString(entry.Name()) {
			continue
		}
		name := filepath.Join(folder, entry.Name())
		text, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return nil, err
		}
		files = append(files, File{filepath.ToSlash(name), strings.ReplaceAll(string(text), "\r\n", "\n")})
	}
	return files, nil
}

// Notices is the text that must go with a binary which holds these works.
func Notices(works []Work) string {
	var text strings.Builder
	text.WriteString("Heed's binary holds the works below, each under its own terms. See also NOTICE.\n")
	for _, work := range works {
		fmt.Fprintf(&text, "\n%s\n%s\nSource: %s\n", strings.Repeat("=", 80), work, work.Source)
		for _, file := range work.Files {
			fmt.Fprintf(&text, "\n--- %s ---\n\n%s\n", file.Name, strings.Trim(file.Text, "\n"))
		}
	}
	return text.String()
}

func (w Work) String() string { return strings.TrimSpace(w.Name + " " + w.Version) }
