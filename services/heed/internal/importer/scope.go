package importer

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// scopeWhen holds the description of a Cursor rule that the agent is to apply where it fits.
const scopeWhen = "when"

// scopeOf returns where a rule file holds. It reports false for a Cursor rule that holds only when called by name.
func scopeOf(name, text string) (scope contracts.Scope, automatic bool) {
	scope = contracts.Scope{}
	folder, front := folderOf(name), frontMatter(text)
	globs := append(splitGlobs(front["globs"]), splitGlobs(front["paths"])...)
	if strings.EqualFold(unquoted(front["alwaysapply"]), "true") {
		globs, front = nil, nil
	}
	for i, glob := range globs {
		if !strings.Contains(glob, "/") && strings.Contains(glob, "*") {
			glob = "**/" + glob
		}
		if !strings.HasPrefix(glob, folder) {
			glob = path.Join(folder, glob)
		}
		globs[i] = strings.Trim(path.Clean(glob), "/")
	}
	switch {
	case len(globs) > 1:
		scope[contracts.ScopePath] = "{" + strings.Join(globs, ",") + "}"
	case len(globs) == 1:
		scope[contracts.ScopePath] = globs[0]
	case folder != "":
		scope[contracts.ScopePath] = folder
	}
	if path.Ext(name) != ".mdc" || len(globs) > 0 || front == nil {
		return scope, true
	}
	description := strings.Join(strings.Fields(unquoted(front["description"])), " ")
	if description != "" {
		scope[scopeWhen] = description
	}
	return scope, description != ""
}

// folderOf returns the folder that a rule file covers, with a closing slash, or nothing for the whole project.
func folderOf(name string) string {
	if !isRuleFile(name) || !filepath.IsLocal(name) {
		return ""
	}
	folder := "/" + strings.TrimSuffix(name, path.Base(name))
	for _, own := range []string{"/.claude/", "/.cursor/", "/.gemini/", "/.codex/"} {
		if before, _, found := strings.Cut(folder, own); found {
			folder = before + "/"
		}
	}
	return folder[1:]
}

// frontMatter reads the fields at the top of a file, with a list's members joined by commas.
// It is not YAML: Cursor writes globs with a leading star and no quotes.
func frontMatter(text string) map[string]string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if strings.TrimSpace(lines[0]) != "---" {
		return nil
	}
	fields, key := map[string]string{}, ""
	for _, line := range lines[1:] {
		indented := strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
		line, _, _ = strings.Cut(" "+line, " #")
		line = strings.TrimSpace(line)
		name, value, named := strings.Cut(line, ":")
		switch member, listed := strings.CutPrefix(line, "- "); {
		case line == "---", line == "...":
			return fields
		case listed:
			fields[key] += "," + member
		case named && (!indented || key == ""):
			key = strings.ToLower(unquoted(name))
			fields[key] = strings.TrimLeft(value, " \t>|")
		default:
			fields[key] += " " + line
		}
	}
	return nil
}

// splitGlobs cuts a list at the commas outside braces.
func splitGlobs(list string) (globs []string) {
	if list = strings.TrimSpace(list); strings.HasPrefix(list, "[") && strings.HasSuffix(list, "]") {
		list = list[1 : len(list)-1]
	}
	depth := 0
	for _, glob := range strings.FieldsFunc(list, func(r rune) bool {
		switch r {
		case '{':
			depth++
		case '}':
			depth--
		}
		return r == ',' && depth == 0
	}) {
		if glob = unquoted(glob); glob != "" && glob != "null" {
			globs = append(globs, glob)
		}
	}
	return globs
}

func unquoted(value string) string { return strings.Trim(value, " \t\"'“”‘’") }
