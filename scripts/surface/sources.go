package main

import (
	"io/fs"
	"regexp"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// eachFile reads the files that match a pattern.
func eachFile(tree fs.FS, pattern string, read func(path, text string)) error {
	return doublestar.GlobWalk(tree, pattern, func(path string, _ fs.DirEntry) error {
		data, err := fs.ReadFile(tree, path)
		read(path, string(data))
		return err
	})
}

var (
	settingName = regexp.MustCompile(`"(HEED_[A-Z0-9_]+)"`)
	headerName  = regexp.MustCompile(`"(Heed-[A-Z][\w-]*)"`)
)

// ofSettings finds the environment variables and Heed's own headers. The code spells each out whole.
func ofSettings(tree fs.FS) (surface, error) {
	s := surface{}
	return s, eachFile(tree, "{contracts,internal,pkg,services}/**/*.go", func(path, text string) {
		if strings.HasSuffix(path, "_test.go") {
			return
		}
		for _, match := range settingName.FindAllStringSubmatch(text, -1) {
			if !strings.HasPrefix(match[1], "HEED_TEST_") {
				s.promise("setting %s", match[1])
			}
		}
		// The other headers pass between Heed's own parts.
		if !strings.HasPrefix(path, "contracts/") && !strings.Contains(path, "/proxy/") {
			return
		}
		for _, match := range headerName.FindAllStringSubmatch(text, -1) {
			s.promise("header %s", match[1])
		}
	})
}

// clientSource says how the public names stand in some files of a client.
type clientSource struct {
	language, files string
	// names matches an exported name, or a class and then each of its members.
	names *regexp.Regexp
}

var clientSources = []clientSource{
	{"python", "python/src/heed/__init__.py", regexp.MustCompile(`(?m)^    "(?P<name>\w+)",$`)},
	{"python", "python/src/heed/{_client,_operations,langchain}.py",
		regexp.MustCompile(`(?m)^class (?P<class>\w+)|^    (?:async )?def (?P<member>[a-z]\w*)\(`)},
	{"typescript", "typescript/src/index.ts", regexp.MustCompile(`(?P<name>\w+)(?:,| \}| from)`)},
	{"typescript", "typescript/src/{client,operations,ai}.ts",
		regexp.MustCompile(`(?m)^export function (?P<name>\w+)|^(?:export )?(?:class|interface) (?P<class>\w+)|^(?P<end>\})|^  (?:async )?\*?(?P<member>[a-z]\w*)\??[(:]`)},
}

// publicClass names a base class after the one that users hold.
var publicClass = strings.NewReplacer("ServerOperations", "Client", "Operations", "", "_Handle", "Space")

// ofClients finds the names of the Python and TypeScript clients. Their arguments and types follow from the routes.
func ofClients(tree fs.FS) (surface, error) {
	s := surface{}
	for _, source := range clientSources {
		if err := eachFile(tree, source.files, func(_, text string) { source.addNames(s, text) }); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (c clientSource) addNames(s surface, text string) {
	class := ""
	for _, match := range c.names.FindAllStringSubmatch(text, -1) {
		for i, part := range c.names.SubexpNames() {
			switch {
			case match[i] == "":
			case part == "name":
				s.promise("%s %s", c.language, match[i])
			case part == "class":
				class = publicClass.Replace(match[i])
			case part == "end":
				class = ""
			case part == "member" && class != "":
				s.promise("%s %s.%s", c.language, class, match[i])
			}
		}
	}
}
