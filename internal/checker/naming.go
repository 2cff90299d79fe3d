package checker

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// declared is a kind of name in code.
type declared struct {
	name       string
	said, form func() *regexp.Regexp
}

var declarations = []declared{
	{"argument", words.Pattern(`\b(?:function |method )?(?:argument|parameter)s?\b|参数`), words.Pattern(`^\s*(?:async )?def \w+\(([^)]*)\)`)},
	{"function", words.Pattern(`\b(?:function|method)s?\b|函数|方法`), words.Pattern(`\b(?:def|function|fn|func(?: \([^)]*\))?) (\w+)\s*[(<\[]|\bconst (\w+) = (?:async )?\([^)]*\) =>`)},
	{"class", words.Pattern(`\bclass(?:es)?\b|类名`), words.Pattern(`^\s*(?:(?:export|public|abstract|default) )*class (\w+)`)},
	{"constant", words.Pattern(`\bconstants?\b|常量`), words.Pattern(`^(?:export )?const (\w+) = ["'\d]`)},
	{"attribute", words.Pattern(`\battributes?\b|属性`), words.Pattern(`\bself\.(\w+)\s*=[^=]`)},
	{"variable", words.Pattern(`\bvariables?\b|变量`), words.Pattern(`\b(?:let|var|const)(?: mut)? ([a-z]\w*)\b|^\s*([a-z]\w*) :?= `)},
	{"file", words.Pattern(`\bfile ?names?\b|\bfiles\b|文件名`), nil},
	{"branch", words.Pattern(`\bbranch(?:es)?\b|分支`), nil},
}

var nameStyles = []declared{
	{"UPPER_SNAKE_CASE", words.Pattern(`(?:upper|screaming)[ _-]snake(?:[ _-]case)?|\ball[ -]caps\b|\bupper ?case\b|全大写`), words.Pattern(`^[A-Z0-9_]+$`)},
	{"snake_case", words.Pattern(`snake[ _-]?case|下划线命名|蛇形`), words.Pattern(`^[a-z0-9_]+$`)},
	{"PascalCase", words.Pattern(`pascal[ _-]?case|upper ?camel ?case|大驼峰`), words.Pattern(`^_?[A-Z][a-zA-Z0-9]*$`)},
	{"camelCase", words.Pattern(`camel[ _-]?case|驼峰`), words.Pattern(`^_?[a-z][a-zA-Z0-9]*$`)},
	{"kebab-case", words.Pattern(`kebab[ _-]?case`), words.Pattern(`^[a-z0-9-]+$`)},
}

var (
	affixCue    = words.Pattern(`\b(?:(start|begin|prefix)|end|suffix)\w*|(开头|前缀)|结尾|后缀`)
	namingWords = words.Pattern(`^(?:names?|named|naming|stay|case|convention|starts?|begins?|ends?|prefix\w*|suffix\w*|modules?|[名命称开头结尾前后缀])$`)
)

func compileNaming(q *quote) {
	for _, c := range q.clausesThat(stated, wanted, banned) {
		said, offset := q.maskedIn(c.span), q.bytes(c.span).start
		rule, fits, at := q.nameRule(c)
		if fits == nil {
			continue
		}
		var kinds []declared
		explained := []span{at}
		for _, kind := range declarations {
			if m := kind.said().FindStringIndex(said); m != nil && !slices.ContainsFunc(explained, q.tokensIn(span{offset + m[0], offset + m[1]}).overlaps) {
				kinds, explained = append(kinds, kind), append(explained, q.tokensIn(span{offset + m[0], offset + m[1]}))
			}
		}
		if len(kinds) == 0 {
			continue
		}
		for _, s := range explained {
			q.take(s)
		}
		files := q.fileFilter(c.span)
		for _, set := range files.all() {
			q.take(set.at)
		}
		// "Private methods" and "test functions" are only some of them.
		narrowed := slices.ContainsFunc(q.tellingInCode(c.span), func(i int) bool { return !namingWords().MatchString(q.word(i)) }) ||
			slices.ContainsFunc(files.kinds, func(s fileSet) bool { return strings.Contains(lowerASCII(s.name), "test") })
		q.take(c.span)
		ban := c.stance == banned
		for _, kind := range kinds {
			says := fmt.Sprintf("each new %s name %s%s%s", kind.name, pick(ban, "never ", ""), rule, files)
			q.add("naming", says, surfaces{edit, reply, command}, func(d *draft, _ contracts.Surface) finding {
				var worst finding
				for _, name := range kind.namesIn(d, files) {
					if fits(name.text) == ban {
						worst = worse(worst, broken("the %s %s goes against: %s", kind.name, name.text, says).at(span{name.start, name.start}))
					}
					worst = worse(worst, met("%s", says))
				}
				if narrowed {
					return worst.doubted("the rule may not be for it")
				}
				return worst
			})
		}
	}
}

// nameRule reads a style or an affix, and returns the tokens that give it.
func (q *quote) nameRule(c clause) (says string, fits func(string) bool, at span) {
	said, offset := lowerASCII(q.said(c.span)), q.bytes(c.span).start
	for _, style := range nameStyles {
		if m := style.said().FindStringIndex(said); m != nil {
			return "is " + style.name, style.form().MatchString, q.tokensIn(span{offset + m[0], offset + m[1]})
		}
	}
	cue := affixCue().FindStringSubmatch(q.maskedIn(c.span))
	var affixes []string
	for i := c.start; i < c.end && cue != nil; i++ {
		if l, ok := q.literals[i]; ok && (len(affixes) > 0 || !oneOf(q.word(i-1), "in", "under")) && !strings.ContainsAny(l.text, " <*") {
			if affixes = append(affixes, l.text); len(affixes) == 1 {
				at.start = i
			}
			at.end = i + 1
		}
	}
	if len(affixes) == 0 {
		return "", nil, at
	}
	has, verb := strings.HasSuffix, "ends"
	if cue[1]+cue[2] != "" {
		has, verb = strings.HasPrefix, "starts"
	}
	return verb + " with " + strings.Join(affixes, " or "), func(name string) bool {
		return slices.ContainsFunc(affixes, func(affix string) bool { return has(name, affix) })
	}, at
}

// namesIn returns the names of this kind that the draft brings in, each with the start of its line.
func (k declared) namesIn(d *draft, files fileFilter) []line {
	var names []line
	for _, call := range d.calls {
		if operands := call.operands(); k.name == "branch" && len(operands) > 1 && (call.runs("git", "checkout", "-b") || call.runs("git", "switch", "-c")) {
			names = append(names, line{operands[1], call.at.start})
		}
	}
	for _, c := range d.changes {
		if c.path != "" && !files.holds(c.path) || c.isDocument() {
			continue
		}
		if stem, _, _ := strings.Cut(path.Base(c.path), "."); k.name == "file" && c.created && stem != "" && path.Ext(c.path) != "" {
			names = append(names, line{stem, c.header.start})
		}
		old := sync.OnceValue(func() map[string]bool { return identifiersIn(c.removed) })
		for _, l := range c.added {
			if k.form == nil || commentLine().MatchString(l.text) {
				continue
			}
			m := k.form().FindStringSubmatch(l.text)
			if m == nil {
				continue
			}
			for name := range strings.SplitSeq(strings.Join(m[1:], ""), ",") {
				name = identifier().FindString(name)
				// In Go the first letter says whether a name is exported, whatever the style.
				exported := path.Ext(c.path) == ".go" && name != "" && name[0] < 'a'
				if name != "" && !old()[name] && !exported && !strings.HasPrefix(name, "__") && !oneOf(name, "self", "cls", "main", "_") {
					names = append(names, line{name, l.start})
				}
			}
		}
	}
	return names
}

var identifier = words.Pattern(`\w+`)

func identifiersIn(lines []line) map[string]bool {
	names := map[string]bool{}
	for _, l := range lines {
		for _, name := range identifier().FindAllString(l.text, -1) {
			names[name] = true
		}
	}
	return names
}
