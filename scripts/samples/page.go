//go:build unix

package main

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// A page is what can be run or checked in one Markdown file.
type page struct {
	steps   []step
	spans   []remark // inline code
	links   []remark
	anchors map[string]bool
	foreign []string // names that belong to other programs
	faults  []remark
}

// A step is a fenced block, or commands that the reader does not see.
type step struct {
	line     int // of the first line of body
	language string
	body     string
	hidden   bool
	directions
}

type pageParser struct {
	page
	source  []byte
	pending directions // for the next block
	waiting int        // the line of the first pending direction, or 0
}

func parsePage(source []byte) page {
	p := pageParser{source: source, page: page{anchors: map[string]bool{}}}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table))
	p.visit(markdown.Parser().Parse(text.NewReader(source)))
	if p.waiting != 0 {
		p.faults = append(p.faults, remark{p.waiting, "no block follows this direction"})
	}
	return p.page
}

func (p *pageParser) visit(node ast.Node) {
	switch node := node.(type) {
	case *ast.FencedCodeBlock:
		p.addBlock(node, string(node.Language(p.source)))
	case *ast.CodeBlock:
		p.addBlock(node, "")
	case *ast.HTMLBlock:
		comment := node.Lines().Value(p.source)
		if node.HasClosure() {
			comment = append(bytes.Clone(comment), node.ClosureLine.Value(p.source)...)
		}
		p.addComment(p.lineOf(node), string(comment))
	case *ast.RawHTML:
		if bytes.HasPrefix(node.Segments.Value(p.source), []byte(directionStart)) {
			p.faults = append(p.faults, remark{p.lineOf(node), "a direction must start its line"})
		}
	case *ast.Heading:
		p.addAnchor(p.textOf(node))
	case *ast.CodeSpan:
		p.spans = append(p.spans, remark{p.lineOf(node), p.textOf(node)})
	case *ast.Link:
		p.links = append(p.links, remark{p.lineOf(node), string(node.Destination)})
	case *ast.Image:
		p.links = append(p.links, remark{p.lineOf(node), string(node.Destination)})
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		p.visit(child)
	}
}

func (p *pageParser) addBlock(node ast.Node, language string) {
	body := string(node.Lines().Value(p.source))
	p.steps = append(p.steps, step{line: p.lineOf(node), language: language, body: body, directions: p.pending})
	p.pending, p.waiting = directions{}, 0
}

// addAnchor names a heading as GitHub does.
func (p *pageParser) addAnchor(heading string) {
	slug := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', r == '_', unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
	anchor := slug
	for n := 1; p.anchors[anchor]; n++ {
		anchor = fmt.Sprintf("%s-%d", slug, n)
	}
	p.anchors[anchor] = true
}

func (p *pageParser) textOf(node ast.Node) string {
	if leaf, ok := node.(*ast.Text); ok {
		return strings.ReplaceAll(string(leaf.Value(p.source)), "\n", " ")
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(p.textOf(child))
	}
	return all.String()
}

func (p *pageParser) lineOf(node ast.Node) int {
	offset := node.Pos()
	if node.Type() == ast.TypeBlock && node.Lines().Len() > 0 {
		offset = node.Lines().At(0).Start
	}
	offset = min(max(offset, 0), len(p.source))
	return 1 + bytes.Count(p.source[:offset], []byte("\n"))
}
