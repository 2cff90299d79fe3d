//go:build unix

package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	routeName  = regexp.MustCompile(`^(GET|POST|PUT|DELETE) (/[^\s?]*)`)
	sourcePath = regexp.MustCompile(`^(\./)?(\.ci|contracts|deploy|internal|pkg|scripts|services)/[\w./-]*$`)
	usageMarks = regexp.MustCompile(`\[[^]]*\]|\w\|\w`)
)

// A names checks that what a page names exists, without running it: commands, flags, settings, routes, make
// targets, tests and source paths.
type names struct {
	product *product
	report  *report
	foreign []string
	flags   map[string]bool // of the heed commands that the page names
}

func checkNames(product *product, page page, found *report) {
	n := names{product: product, report: found, foreign: page.foreign, flags: map[string]bool{}}
	for _, step := range page.steps {
		if !step.isShell() || step.hidden {
			continue
		}
		commands, _ := step.commands() // running the step reports a fault in it
		for _, command := range commands {
			n.checkText(remark{command.line, command.text})
		}
	}
	for _, span := range page.spans {
		n.checkText(remark{span.line, withoutUsageMarks(span.text)})
	}
	// A flag on its own may stand above its command.
	for _, span := range page.spans {
		if strings.HasPrefix(span.text, "--") {
			n.checkFlags(span)
		}
	}
}

// withoutUsageMarks turns "[--undo | --decline]" and "on|off" into plain words.
func withoutUsageMarks(usage string) string {
	return usageMarks.ReplaceAllStringFunc(usage, strings.NewReplacer("[", "", "]", "", "|", " ").Replace)
}

func (n names) count(line int, name string, err error) {
	if !slices.Contains(n.foreign, name) {
		n.report.names++
		n.report.check(line, err)
	}
}

func (n names) expect(line int, exists bool, sort, name string) {
	var err error
	if !exists {
		err = fmt.Errorf("there is no %s %s", sort, name)
	}
	n.count(line, name, err)
}

func (n names) checkText(code remark) {
	for _, name := range settingName.FindAllString(code.text, -1) {
		exists := n.product.settings[name] || n.product.settings[strings.TrimSuffix(name, "_FILE")]
		n.expect(code.line, exists, "setting", name)
	}
	if route := routeName.FindStringSubmatch(code.text); route != nil {
		n.expect(code.line, n.product.hasRoute(route[1], route[2]), "route", route[0])
		return
	}
	for _, call := range callsIn(code.text) {
		n.checkCall(code.line, call)
	}
}

func (n names) checkCall(line int, words []string) {
	for _, word := range words {
		if sourcePath.MatchString(word) {
			_, err := os.Stat(n.product.path(strings.TrimSuffix(word, "...")))
			n.expect(line, err == nil, "path", word)
		}
	}
	switch {
	case len(words) < 2:
	case words[0] == "heed" || words[0] == "bin/heed":
		flags, err := n.product.checkHeed(words[1:])
		maps.Copy(n.flags, flags)
		n.count(line, words[1], err)
	case words[0] == "make":
		n.expect(line, n.product.hasLine("Makefile", "^"+regexp.QuoteMeta(words[1])+":"), "make target", words[1])
	case words[0] == "go" && words[1] == "test":
		n.checkTests(line, words)
	}
}

func (n names) checkFlags(span remark) {
	for _, word := range strings.Fields(span.text) {
		if flag := flagWord.FindString(word); strings.HasPrefix(flag, "--") {
			_, exists := n.flags[flag]
			n.expect(span.line, exists, "heed command on this page with the flag", flag)
		}
	}
}

// checkTests looks for the tests that a go test command selects, since it passes if there are none.
func (n names) checkTests(line int, words []string) {
	for i, word := range words[:len(words)-1] {
		selected := strings.Trim(words[i+1], `'"`)
		if !slices.Contains([]string{"-run", "-bench", "-fuzz"}, word) || selected == "^$" {
			continue
		}
		exists := slices.ContainsFunc(words, func(dir string) bool {
			return sourcePath.MatchString(dir) && n.product.hasLine(dir+"/*_test.go", `^func \w*`+regexp.QuoteMeta(selected))
		})
		n.expect(line, exists || selected == ".", "test", selected)
	}
}

// hasRoute takes a whole path, or one under a space.
func (p *product) hasRoute(method, path string) bool {
	path = routeSlot.ReplaceAllString(path, "{}")
	return slices.Contains(p.routes, method+" "+path) || slices.Contains(p.routes, method+" /v1/spaces/{}"+path)
}

func (p *product) hasLine(glob, pattern string) bool {
	line, err := regexp.Compile("(?m)" + pattern)
	files, _ := filepath.Glob(p.path(glob))
	return err == nil && slices.ContainsFunc(files, func(file string) bool {
		source, _ := os.ReadFile(file)
		return line.Match(source)
	})
}
