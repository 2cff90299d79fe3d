package importer

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/transcript"
)

// part is a file, or one of the files of a zip or a folder.
type part struct {
	name string
	size int64
	open transcript.Source
}

// chatNames are the files that hold chats. The first kind that a zip or folder has is the one read.
var chatNames = [][]string{{"conversations*.json"}, {"_chat.txt", "*whatsapp*.txt"}, {"*.jsonl"}}

var errNoChats = errors.New("it holds no rule file, conversations.json, WhatsApp chat or .jsonl transcript")

// chats chooses among files by their paths.
func chats(files []part) []part {
	files = slices.DeleteFunc(files, func(file part) bool {
		// A delegated agent's prompts are its parent's words, and not a person's.
		aside := func(folder string) bool { return folder == "__MACOSX" || folder == "subagents" }
		return slices.ContainsFunc(strings.Split(file.name, "/"), aside)
	})
	slices.SortFunc(files, func(a, b part) int { return cmp.Compare(a.name, b.name) })
	for _, patterns := range chatNames {
		found := slices.DeleteFunc(slices.Clone(files), func(file part) bool {
			return !slices.ContainsFunc(patterns, func(pattern string) bool {
				matched, _ := path.Match(pattern, strings.ToLower(path.Base(file.name))) // the patterns are sound
				return matched
			})
		})
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

func under(name string, files []part) []part {
	for i := range files {
		files[i].name = path.Join(name, files[i].name)
	}
	return files
}

func chatsIn(folder fs.FS, name string) ([]part, error) {
	var files []part
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && isVendored(entry.Name()) {
			return fs.SkipDir
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err == nil && info.Size() > 0 {
			files = append(files, part{name, info.Size(), func() (io.ReadCloser, error) { return folder.Open(name) }})
		}
		return err
	})
	if files = chats(files); err == nil && len(files) == 0 {
		err = errNoChats
	}
	return under(name, files), err
}

// unzip lists the chats in a zip. Nothing is unpacked to disk. The sizes that a zip declares can be
// trusted, since reading fails at the first byte beyond them.
func unzip(file string, options Options) (parts []part, zipped bool, err error) {
	if head, err := Head(file); err != nil || !strings.HasPrefix(head, "PK\x03\x04") && !strings.HasPrefix(head, "PK\x05\x06") {
		return nil, false, err
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return nil, true, fmt.Errorf("the zip is damaged or cut short: %w", err)
	}
	defer func() { _ = archive.Close() }()
	limit := cmp.Or(options.MaxExpanded, DefaultMaxExpanded)
	var files []part
	for i, member := range archive.File {
		if size := int64(min(member.UncompressedSize64, 1<<62)); size > 0 {
			files = append(files, part{strings.ToValidUTF8(member.Name, "_"), size, func() (io.ReadCloser, error) { return openMember(file, i) }})
		}
	}
	if parts = chats(slices.Clone(files)); len(parts) == 0 && len(files) == 1 {
		parts = files
	}
	var total uint64
	for _, part := range parts {
		if total += uint64(part.size); total > limit {
			return nil, true, contracts.Problemf(contracts.CodeTooLarge, "its chats expand past the limit of %s, which --max-expanded sets", humanize.IBytes(limit))
		}
	}
	if len(parts) == 0 {
		return nil, true, errors.New("the zip holds no conversations.json, WhatsApp chat or .jsonl transcript")
	}
	return under(options.Name, parts), true, nil
}

// openMember returns a reader that closes the zip with itself.
func openMember(file string, index int) (io.ReadCloser, error) {
	archive, err := zip.OpenReader(file)
	if err != nil {
		return nil, err
	}
	var member io.Reader
	if err = errors.New("the zip has changed"); index < len(archive.File) {
		member, err = archive.File[index].Open()
	}
	if err != nil {
		_ = archive.Close()
		return nil, err
	}
	return readCloser{member, archive}, nil
}

type readCloser struct {
	io.Reader
	io.Closer
}

// Head returns the first bytes of a file, by which its kind is told.
func Head(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	head, err := io.ReadAll(io.LimitReader(file, 4<<10))
	return string(head), err
}
