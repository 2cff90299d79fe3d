// Package packs loads the data that fits Heed to a field: kinds of thing, knowledge, the
// commands, code and files that everyday words stand for, what tasks need, and what vague wishes may mean.
package packs

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/internal/words"
)

//go:embed data
var shipped embed.FS

// Set is the loaded packs. It is safe for concurrent use. A nil Set knows nothing.
type Set struct {
	// The indexes are built on first use, so that loading costs only the parsing.
	things    func() *index[string]
	knowledge func() *knowledge
	patterns  func() *index[*Pattern]
	effects   map[Effect][]*Pattern

	needs       []*Need
	vagueWishes []*VagueWish
	nightFlight *NightFlight
	digest      string
}

// shelf is the files read so far.
type shelf struct {
	files  []*file
	sheets []*sheet
	wishes []*VagueWish
	hash   hash.Hash
}

// Mention is a stretch of a text, in bytes, that names a kind of thing.
type Mention struct {
	Kind       string
	Start, End int
}

// Load returns the shipped packs together with those in userDir, which may be empty or missing.
// The error for a faulty file starts with its name and line.
func Load(userDir string) (*Set, error) {
	read := &shelf{hash: sha256.New()}
	if err := read.add(shipped, ""); err != nil {
		return nil, err
	}
	if userDir != "" {
		if _, err := os.Stat(userDir); !errors.Is(err, fs.ErrNotExist) {
			if err := read.add(os.DirFS(userDir), userDir); err != nil {
				return nil, err
			}
		}
	}
	files := read.files
	if err := checkReferences(files); err != nil {
		return nil, err
	}
	needs, err := mergeNeeds(read.sheets, files)
	if err != nil {
		return nil, err
	}
	return &Set{
		things:    sync.OnceValue(func() *index[string] { return indexThings(files) }),
		knowledge: sync.OnceValue(func() *knowledge { return buildKnowledge(files) }),
		patterns:  sync.OnceValue(func() *index[*Pattern] { return indexPatterns(files) }),
		effects:   patternsByEffect(files),

		needs: needs, vagueWishes: read.wishes, nightFlight: lastNightFlight(read.sheets), digest: hex.EncodeToString(read.hash.Sum(nil)[:8]),
	}, nil
}

// Digest changes whenever the content of a pack file does.
func (s *Set) Digest() string {
	if s == nil {
		return ""
	}
	return s.digest
}

func (s *shelf) add(folder fs.FS, shownAs string) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("read packs in %s: %w", shownAs, err)
		}
		if name != "." && entry.Name()[0] == '.' && entry.IsDir() {
			return fs.SkipDir
		}
		if ext := path.Ext(name); entry.IsDir() || ext != ".yaml" && ext != ".yml" {
			return nil
		}
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return fmt.Errorf("read packs in %s: %w", shownAs, err)
		}
		s.hash.Write(append(data, 0))
		return s.addFile(filepath.Join(shownAs, name), data)
	})
}

// addFile tells a file's sort by its name, such as needs.yaml or travel.needs.yaml.
func (s *shelf) addFile(name string, data []byte) error {
	switch path.Ext("." + strings.TrimSuffix(filepath.Base(name), path.Ext(name))) {
	case ".fitting":
		return s.addWishes(name, data)
	case ".needs", ".journey":
		parsed, err := parseSheet(name, data)
		s.sheets = append(s.sheets, parsed)
		return err
	}
	parsed, err := parse(name, data)
	s.files = append(s.files, parsed)
	return err
}

func indexThings(files []*file) *index[string] {
	things := newIndex[string]()
	for _, f := range files {
		for _, thing := range f.things {
			for _, name := range thing.names {
				things.add(name, thing.kind)
			}
		}
		for _, name := range f.notThings {
			things.add(name)
		}
	}
	return things
}

// Things returns the words that name a kind of thing that one books, buys or asks for, in order.
func (s *Set) Things(text string) []Mention {
	if s == nil {
		return nil
	}
	var mentions []Mention
	tokens := words.Tokens(text)
	for _, m := range s.things().find(text, tokens) {
		mentions = append(mentions, Mention{m.Meanings[0], tokens[m.From].Start, tokens[m.To-1].End})
	}
	return mentions
}

// Categories returns every category that the words of the text belong to, sorted.
func (s *Set) Categories(text string) []string {
	var names []string
	for _, m := range s.Concepts(text, words.Tokens(text)) {
		for _, concept := range m.Meanings {
			for _, above := range concept.Lineage {
				if above.Category {
					names = append(names, above.Name)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
