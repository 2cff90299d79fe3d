package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/transcript"
	"github.com/heed-project/heed/services/heed/internal/agentsmd"
)

const (
	maxRuleFileBytes = 16 << 20
	// includeHops is how deep Claude Code follows "@path" lines.
	includeHops = 4
)

// ruleFile is a rule file as it stands on disk. One that is gone has no lines.
type ruleFile struct {
	Options
	report *Report
	// named is set where the person named this very file, and so wants it even if no host would load it unasked.
	named bool
	lines []contracts.Utterance
	// exported is what `heed export` wrote into the file.
	exported []agentsmd.Group
	seen     map[string]bool
}

func readRules(options Options, file string, named bool) (*ruleFile, error) {
	options.Name, options.Format = Name(options.Root, file), transcript.FormatMarkdown
	f := &ruleFile{Options: options, named: named, report: newReport(options.Name), seen: map[string]bool{}}
	f.report.Format = transcript.FormatMarkdown
	if err := f.read(); err != nil {
		return nil, fmt.Errorf("%s: %w", f.Name, err)
	}
	return f, nil
}

func (f *ruleFile) onDisk(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.Root, name)
}

func (f *ruleFile) read() error {
	if target := Name(f.Root, resolved(f.onDisk(f.Name))); target != f.Name && !f.named {
		// A rule file in the project is read under its own name. A cloned project must not link to a person's other files.
		inProject := filepath.IsLocal(target)
		readElsewhere := inProject && isRuleFile(target)
		private := !inProject && !isMarkdown(target) && !isRuleFile(target)
		if readElsewhere || private {
			f.report.Skipped["link to another file"]++
			return nil
		}
	}
	text, err := f.text(f.Name)
	if err != nil {
		return err
	}
	scope, automatic := scopeOf(f.Name, text)
	if !automatic && !f.named {
		f.report.Skipped["file that applies only when called by name"]++
		return nil
	}
	maps.Copy(scope, f.Scope)
	f.Scope, f.Encoding = scope, ""
	text, f.exported = agentsmd.Split(text)
	if err := f.parse(f.Name, text, includeHops); err != nil {
		return err
	}
	if len(f.lines) == 1 && pointsElsewhere(f.lines[0].Text) {
		f.lines = nil
		f.report.Skipped["reference to another file"]++
	}
	return nil
}

// text returns a file as UTF-8, and nothing for one that is gone.
func (f *ruleFile) text(name string) (string, error) {
	info, err := os.Stat(f.onDisk(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Size() > maxRuleFileBytes:
		return "", fmt.Errorf("a rule file must be a plain file of at most %d MiB", maxRuleFileBytes>>20)
	}
	data, err := os.ReadFile(f.onDisk(name))
	if err != nil {
		return "", err
	}
	text, encoding, err := transcript.Decode(data, f.Encoding)
	if f.report.Encoding == "" {
		f.report.Encoding = encoding
	}
	return text, err
}

// parse adds the lines of a text, and of the files that it draws in.
func (f *ruleFile) parse(name, text string, hops int) error {
	f.seen[name] = true
	includes, err := f.add(text, f.Options.Options)
	if err != nil || hops == 0 {
		return err
	}
	for _, included := range includes {
		included = path.Join(path.Dir(name), included)
		target := Name(f.Root, resolved(f.onDisk(included)))
		if f.seen[target] || !filepath.IsLocal(target) || !isMarkdown(target) || isRuleFile(target) && !f.named {
			continue
		}
		if text, err = f.text(target); err == nil {
			text, _ = agentsmd.Split(text)
			err = f.parse(target, text, hops-1)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", included, err)
		}
	}
	return nil
}

func (f *ruleFile) add(text string, options transcript.Options) (includes []string, err error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	options.Encoding = "utf-8"
	part, err := transcript.Parse([]byte(text), options)
	f.report.note(part)
	for _, said := range part.Utterances {
		if !f.seen[said.ID] {
			f.seen[said.ID], f.lines = true, append(f.lines, f.complete(said))
		}
	}
	return part.Includes, err
}

// pointsElsewhere knows a file's only line for one such as "See AGENTS.md".
func pointsElsewhere(line string) bool {
	const longest = 25
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" []()`*@,:/", r) })
	namesRules := func(word string) bool { return slices.Contains(ruleNames, strings.TrimRight(word, ".")) }
	points := func(word string) bool {
		return slices.Contains([]string{"see", "read", "refer", "follow", "use", "in", "参见", "见"}, strings.ToLower(word))
	}
	if !slices.ContainsFunc(words, namesRules) || len(words) > longest {
		return false
	}
	onlyNames := !slices.ContainsFunc(words, func(word string) bool { return !namesRules(word) && strings.Trim(word, ".") != "" })
	return onlyNames || slices.ContainsFunc(words, points)
}
