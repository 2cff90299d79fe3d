package checker

import (
	"regexp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// codeBan is against adding some code.
type codeBan struct {
	name  string
	forms []*regexp.Regexp
	// hint is in every line that a form matches, in lower case, and spares running the forms on the others.
	hint string
	// anywhere is true of what lives in comments and strings: a pragma, SQL, an import path.
	anywhere bool
	// loose is true of a word that may not be code at all.
	loose bool
	// partial is true where the forms find only some cases, and may run over two lines.
	partial, inComments bool
	files               fileFilter
	setting             setting
}

var (
	callVerbs        = vocabulary("call")
	keywords         = vocabulary("keyword")
	codeVerbs        = vocabulary("writing")
	everydayKeywords = vocabulary("everyday_keyword")
	pragma           = words.Pattern(`(?i)^[@#/]|todo|fixme|xxx|noqa|nolint|eslint|ignore|pragma|select |\s`)
	notCodeText      = words.Pattern(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?:^|\s)(?://|#\s|--\s|/\*).*$|^\s*\*\s.*$`)
	commentLine      = words.Pattern(`^\s*(?://|#\s|--\s|/?\*)`)
)

func compileCode(q *quote) {
	for _, c := range q.clausesThat(banned) {
		var bans []*codeBan
		// others are the members that name no code. They are further bans, and narrow nothing.
		var own, others []span
		for _, member := range q.members(c.object) {
			if ban, at := q.codeIn(member, c); ban != nil {
				bans, own = append(bans, ban), append(own, at)
			} else if len(bans) > 0 && len(q.tellingInCode(member)) == 1 && prepositions.index(q.tokens[own[0].end:member.end]) < 0 {
				others = append(others, member)
			}
		}
		for n, ban := range bans {
			if !ban.loose {
				q.take(own[n])
			}
		}
		for _, ban := range bans {
			ban.files = q.fileFilter(q.all())
			known := slices.Concat(own, others)
			for _, set := range ban.files.all() {
				known = append(known, set.at)
			}
			ban.setting = q.settingOf(c, known)
			q.add("code", "adds no "+ban.name+ban.files.String(), surfaces{edit, reply, command}, ban.judge)
		}
		if slices.ContainsFunc(bans, func(b *codeBan) bool { return !b.loose }) {
			q.take(c.span)
			for _, member := range others {
				q.addOpaque(member)
			}
		}
	}
}

func patternCode(p *packs.Pattern) *codeBan {
	return &codeBan{name: p.Name, forms: p.Code, anywhere: true, partial: p.Partial, inComments: p.InComments}
}

func literalCode(text string) *codeBan {
	if text == "" {
		return nil
	}
	name := strings.TrimSuffix(text, "()")
	source := strings.ReplaceAll(regexp.QuoteMeta(name), " ", `\s*`)
	if name == "" {
		name, source = text, regexp.QuoteMeta(text)
	}
	switch {
	case strings.HasPrefix(lowerASCII(name), "select "), strings.Contains(name, " "):
		source = "(?i)" + source
	case oneOf(lowerASCII(name), "todo", "fixme", "xxx"):
		source = strings.ToUpper(source)
	case oneOf(name, "print", "eval", "exec", "panic", "alert", "init"):
		source = `(?:^|[^\w.])` + source + `!?\s*\(`
	case oneOf(name, "sleep", "unwrap", "println", "printf", "innerhtml", "settimeout", "localstorage", "useeffect"):
		source = `(?i)\b` + source + `\b`
	case name != text:
		source += `\s*\(`
	}
	if isWordByte(name[0]) && !strings.HasPrefix(source, "(?") {
		source = `\b` + source
	}
	if isWordByte(source[len(source)-1]) && !strings.HasSuffix(source, `\b`) {
		source += `\b`
	}
	form, err := regexp.Compile(source)
	if err != nil {
		return nil
	}
	hint, _, _ := strings.Cut(lowerASCII(name), " ")
	return &codeBan{name: name, forms: []*regexp.Regexp{form}, hint: hint, anywhere: pragma().MatchString(name) || strings.Contains(name, "/")}
}

func libraryCode(name string, loose bool) *codeBan {
	form, err := regexp.Compile(`(?i)(?:\b(?:import|from|require|use|install|add)\b.*|^\s*(?:\w+ )?"(?:[\w./-]*/)?)\b` + regexp.QuoteMeta(name) + `\b`)
	if err != nil {
		return nil
	}
	return &codeBan{name: name, forms: []*regexp.Regexp{form}, hint: lowerASCII(name), anywhere: true, loose: loose}
}

func (b *codeBan) matches(text string) bool {
	if !strings.Contains(lowerASCII(text), b.hint) {
		return false
	}
	if !b.anywhere {
		text = notCodeText().ReplaceAllString(text, `""`)
	} else if !b.inComments && commentLine().MatchString(text) && (b.hint == "" || b.hint == "select" || !pragma().MatchString(b.name)) {
		return false
	}
	return slices.ContainsFunc(b.forms, func(form *regexp.Regexp) bool { return form.MatchString(text) })
}

func (b *codeBan) judge(d *draft, on contracts.Surface) finding {
	f := d.addedLines(b.files, b.name, b.matches)
	if b.partial && f.outcome == contracts.OutcomeMet {
		f = b.judgePairs(d)
	}
	switch {
	case on == command:
		f = b.judgeCommand(d)
	case on == reply && f.outcome != contracts.OutcomeBroken:
		f = worse(f, admitted(d.body, b.name, b.files.empty()))
	}
	switch {
	case f.outcome == contracts.OutcomeBroken:
		return b.setting.weigh(f, d)
	case b.loose:
		return finding{}
	}
	return f
}

// judgePairs finds what is written over two lines, as an empty handler is.
func (b *codeBan) judgePairs(d *draft) finding {
	for _, c := range d.changes {
		for i := 1; i < len(c.added) && !c.isDocument() && b.files.holds(c.path); i++ {
			if closing := strings.TrimSpace(c.added[i].text); oneOf(closing, "pass", "}") && c.added[i].start <= c.added[i-1].span().end+3 && b.matches(c.added[i-1].text+" "+closing) {
				return broken("adds %s", b.name).at(c.added[i-1].span())
			}
		}
	}
	return unknown("no %s was recognised", b.name)
}

// judgeCommand looks at the code that a command installs, writes to a file, or hands to a database.
func (b *codeBan) judgeCommand(d *draft) finding {
	for _, call := range d.calls {
		written := call.written
		var code string
		switch {
		case len(written) > 0 && oneOf(call.program, "cat", "echo", "printf", "tee"):
			if target := (change{path: call.resolve(written[0])}); b.files.holds(target.path) && !target.isDocument() {
				code = call.input + "\n" + strings.Join(call.args, " ")
			}
		case !b.files.empty():
		case oneOf(call.program, "psql", "mysql", "sqlite3"):
			code = call.input + "\n" + strings.Join(call.args, " ")
		case len(call.installed) > 0:
			code = "install " + strings.Join(call.installed, " ")
		}
		if code != "" && slices.ContainsFunc(strings.Split(code, "\n"), b.matches) {
			return broken("adds %s", b.name).at(call.at)
		}
	}
	return finding{}
}

// addedLines judges the source that a draft adds to some files. With none, it finds nothing.
func (d *draft) addedLines(files fileFilter, name string, offends func(string) bool) finding {
	var worst finding
	for _, c := range d.changes {
		if c.path != "" && !files.holds(c.path) || c.isDocument() && len(files.kinds) == 0 {
			continue
		}
		var places []span
		for _, l := range c.added {
			if offends(l.text) {
				places = append(places, l.span())
			}
		}
		switch f := broken("adds %s", name).at(places...); {
		case len(places) == 0:
			worst = worse(worst, met("adds no %s", name))
		case c.path == "" && len(files.paths)+len(files.excepted) > 0, c.path == "" && strings.Contains(files.String(), "test"):
			worst = worse(worst, f.doubted("in which file cannot be told"))
		default:
			worst = worse(worst, f)
		}
	}
	return worst
}
