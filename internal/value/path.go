package value

import (
	"path"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	extensions = words.Set(`go mod sum py pyi ipynb js jsx mjs cjs ts tsx vue svelte rs java kt swift rb php c h cc cpp hpp cs sh bash ps1 sql proto
		html css scss md mdx rst txt tex json jsonl yaml yml toml ini cfg conf env lock xml csv tsv tf gradle log pdf doc docx xls xlsx
		ppt pptx png jpg jpeg gif svg zip gz tar db pem key snap graphql prisma dart lua`)
	folders = words.Set(`src internal pkg cmd lib libs app apps packages services docs doc tests spec scripts bin dist vendor node_modules config
		configs public static assets components migrations deploy infra web api tools examples third_party testdata utils db gen generated`)
	rootFolders = words.Set("etc tmp var usr opt home")
	domains     = words.Set("com org net io dev ai cn co edu gov uk de app")
	namedFiles  = words.Set("Makefile Dockerfile Gemfile Jenkinsfile Procfile README CHANGELOG LICENSE CODEOWNERS")
	// libraries are named like files.
	libraries = words.Set("node.js next.js vue.js react.js nuxt.js three.js d3.js express.js chart.js nest.js angular.js ember.js")
	// pathCues stand next to two plain words that are a path, and not a choice such as "tea/coffee".
	pathCues = words.Set("touch edit modify under inside folder directory dir path package")
)

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func inPath(c byte) bool {
	return isLetter(c) || '0' <= c && c <= '9' || c > ' ' && c < utf8.RuneSelf && strings.IndexByte(`_-./\*~@`, c) >= 0
}

// pathAt reads the run of path characters at byte i. For a web or mail address it gives a value
// with no Kind.
func pathAt(text string, i int) (v contracts.Value, end int) {
	for end = i; end < len(text) && inPath(text[end]); {
		end++
		if end == i+1 && strings.HasPrefix(text[end:], `:\`) { // a drive
			end++
		}
	}
	if end == i {
		return v, end
	}
	run := strings.TrimRight(text[i:end], ".-")
	if strings.HasPrefix(text[end:], "://") || isAddress(run) {
		for end < len(text) && text[end] > ' ' && text[end] < 0x7f && strings.IndexByte("\"'`)>", text[end]) < 0 {
			end++
		}
		return contracts.Value{Text: text[i:end], Start: i}, end
	}
	// Stars at an edge are emphasis, unless a slash or a dot makes them a glob.
	if bare := strings.TrimLeft(run, "*"); !strings.HasPrefix(bare, ".") && !strings.HasPrefix(bare, "/") && !strings.HasPrefix(bare, "_") {
		i, run = i+len(run)-len(bare), bare
	}
	if bare := strings.TrimRight(run, "*"); !strings.HasSuffix(bare, "/") && (strings.HasSuffix(run, "**") || !strings.HasSuffix(bare, ".")) {
		run = strings.TrimRight(bare, ".")
	}
	if isPath(run, strings.Contains(run, "/") && cued(text, i, end)) && (run[0] != '/' || i == 0 || text[i-1] != '<') {
		v = contracts.Value{Kind: contracts.ValuePath, Text: run, Start: i, Literal: run}
	}
	return v, end
}

func cued(text string, start, end int) bool {
	const reach = 12
	before, after := strings.TrimSpace(text[max(0, start-reach):start]), strings.TrimSpace(text[end:min(len(text), end+reach)])
	next, _, _ := strings.Cut(after, " ")
	return pathCues[strings.ToLower(before[strings.LastIndexByte(before, ' ')+1:])] || pathCues[strings.TrimRight(next, ".,")] ||
		strings.HasPrefix(after, "目录") || strings.HasPrefix(after, "文件夹")
}

func isAddress(run string) bool {
	host, _, _ := strings.Cut(run, "/")
	dot := strings.LastIndexByte(host, '.')
	return dot > 0 && (domains[host[dot+1:]] || strings.HasPrefix(host, "www.") || strings.IndexByte(host, '@') > 0)
}

// isPath reports whether a whole string names files. likely lowers the bar for two plain words.
func isPath(s string, likely bool) bool {
	if !strings.ContainsAny(s, `./\`) {
		return namedFiles[s]
	}
	hasLetter := false
	for i := range len(s) {
		if hasLetter = hasLetter || isLetter(s[i]); !inPath(s[i]) && !strings.HasPrefix(s[i:], `:\`) {
			return false
		}
	}
	if !hasLetter || isAddress(s) {
		return false
	}
	s = strings.ReplaceAll(s, `\`, "/")
	first, rest, hasSlash := strings.Cut(s, "/")
	name, extension := path.Base(s), strings.TrimPrefix(path.Ext(s), ".")
	switch {
	case extensions[extension] && len(name) > len(extension)+1:
		return !libraries[strings.ToLower(name)] || hasSlash && folders[first]
	case !hasSlash: // .env, *.bak
		return len(s) > 3 && s[0] == '.' && 'a' <= s[1] && s[1] <= 'z' || strings.HasPrefix(s, "*.")
	case first == "": // not the /night of "$90 /night"
		return strings.Contains(rest, "/") && rest[0] != '/' || folders[rest] || rootFolders[rest]
	case rest == "":
		return len(first) > 1 && (first[0] > '9' || first[0] == '.')
	case first[0] == '.' && !strings.HasPrefix(first, "...") || first == "~" || strings.HasSuffix(first, ":"):
		return true
	case '0' <= first[0] && first[0] <= '9' || first[0] == '@':
		return false
	}
	return folders[first] || namedFiles[name] || strings.HasSuffix(s, "/") || strings.ContainsAny(s, "*_") ||
		likely && len(first) > 1 && first != "and" && s == strings.ToLower(s)
}
