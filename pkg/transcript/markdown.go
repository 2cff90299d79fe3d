package transcript

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	mdtext "github.com/yuin/goldmark/text"

	"github.com/heed-project/heed/contracts"
)

var (
	frontMatter = pattern(`(?s)\A\s*(---[ \t]*\n[\w"-]+:.*?\n(---|\.\.\.)|\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*(\n|\z)`)
	// Code spans are matched too, so that a comment quoted in one is left alone.
	commentOrCode = pattern("(?s)`[^`]*`|[ \t]*<!--.*?(-->|\\z)")
	tagOrCode     = pattern("`[^`]*`|</?[A-Za-z][^<>]*>")
	drawnBullet   = pattern(`(?m)^([ \t]*)(?:[•●▪◦][ \t\x{a0}]*|[-*+]\x{a0}|[a-h][.)] )`)
	checkbox      = pattern(`^\[[ xX]\]\s+`)
	include       = pattern(`^(@\S+\s*)+$`)
	// nesting matches the indents and marks that open a line.
	nesting = pattern(`^(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*`)
)

// rules walks a rule file. Each bullet, paragraph and table row is one utterance, in the file's own words.
type rules struct {
	*builder
	source  []byte
	section string
}

func (b *builder) markdown(text string) error {
	for i, line := range strings.Split(text, "\n") {
		marks := nesting().FindString(line)
		if levels := len(strings.Fields(strings.ReplaceAll(marks, ">", "> "))); levels > 0 && max(levels, len(marks)/4) > contracts.MaxNesting {
			return fmt.Errorf("line %d has over %d levels of nesting", i+1, contracts.MaxNesting)
		}
	}
	if found := frontMatter().FindString(text); found != "" {
		text = text[len(found):]
		b.Skipped["block of front matter"]++
	}
	(&rules{builder: b}).document(drawnBullet().ReplaceAllString(text, "$1- "))
	return nil
}

func (r *rules) document(text string) {
	outer := r.source
	r.source = []byte(text)
	r.blocks(goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(mdtext.NewReader(r.source)), nil)
	r.source = outer
}

// blocks reads the children of a node. Inside a list, under is what they stand under; elsewhere that is the section.
func (r *rules) blocks(parent ast.Node, under *string) {
	var lead *string
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		heading := r.section
		if under != nil {
			heading = *under
		}
		switch node := node.(type) {
		case *ast.Heading:
			r.title(r.words(node))
			lead = nil
		case *ast.Paragraph, *ast.TextBlock:
			lead = r.paragraph(node, heading)
		case *ast.List:
			if lead != nil {
				heading = *lead
			}
			for item := node.FirstChild(); item != nil; item = item.NextSibling() {
				r.blocks(item, &heading)
			}
		case *ast.Blockquote:
			r.blocks(node, under)
		case *tables.Table:
			if lead != nil {
				heading = *lead
			}
			r.table(node, heading)
		case *ast.FencedCodeBlock, *ast.CodeBlock:
			r.Skipped["code block"]++
		case *ast.HTMLBlock:
			r.html(node)
		}
	}
}

func (r *rules) rule(text, heading string) {
	id := r.id("f-", heading, text)
	switch {
	case !strings.ContainsFunc(text, unicode.IsLetter):
		if text != "" {
			r.Skipped["line with no words"]++
		}
	case include().MatchString(text):
		r.Skipped["reference to another file"]++
		for name := range strings.FieldsSeq(text) {
			r.Includes = append(r.Includes, name[1:])
		}
	case r.unique(id) != id:
		r.Skipped["duplicate line"]++
	default:
		r.add(contracts.Utterance{ID: id, Text: text, Role: contracts.RoleUser, Channel: contracts.ChannelFile, Heading: heading})
	}
}

// table names each cell after its column, since a row under "Do | Don't" means nothing alone.
func (r *rules) table(table ast.Node, heading string) {
	var columns []string
	for row := table.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []string
		for i, cell := 0, row.FirstChild(); cell != nil; i, cell = i+1, cell.NextSibling() {
			switch text := strings.ReplaceAll(r.words(cell), `\|`, "|"); {
			case row.Kind() == tables.KindTableHeader:
				columns = append(columns, text)
			case text == "":
			case i < len(columns) && columns[i] != "":
				cells = append(cells, columns[i]+": "+text)
			default:
				cells = append(cells, text)
			}
		}
		r.rule(strings.Join(cells, "; "), heading)
	}
}

// html reads the words inside tags such as <important>, which rule files use for stress.
func (r *rules) html(block *ast.HTMLBlock) {
	text := string(block.Lines().Value(r.source))
	if block.HasClosure() {
		text += string(block.ClosureLine.Value(r.source))
	}
	if block.HTMLBlockType == ast.HTMLBlockType1 { // <pre>, <script>, <style>
		r.Skipped["code block"]++
		return
	}
	inner := tagOrCode().ReplaceAllStringFunc(r.uncomment(text), func(found string) string {
		switch {
		case found[0] == '`':
			return found
		case blockEnd().MatchString(found):
			return "\n\n"
		}
		return ""
	})
	if inner == text {
		r.Skipped["HTML block"]++
		return
	}
	r.document(indent().ReplaceAllString(inner, ""))
}

var (
	blockEnd = pattern(`(?i)^</(p|li|tr|div|summary|rule|h\d)>`)
	indent   = pattern(`(?m)^[ \t]+`)
)

func (r *rules) uncomment(text string) string {
	return commentOrCode().ReplaceAllStringFunc(text, func(found string) string {
		if found[0] == '`' {
			return found
		}
		r.Skipped["HTML comment"]++
		return ""
	})
}

func (r *rules) lines(node ast.Node) []string {
	var lines []string
	for _, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
		lines = append(lines, strings.TrimSuffix(string(segment.Value(r.source)), "\n"))
	}
	return strings.Split(r.uncomment(strings.Join(lines, "\n")), "\n")
}

func (r *rules) words(node ast.Node) string { return unwrap(r.lines(node)) }
