package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	imperativeMood = words.Pattern(`\bimperative\b|祈使`)
	notImperative  = words.Pattern(`(?i)^(?:\S+: |\[[^\]]*\] |[A-Z]+-\d+ )?(add|fix|updat|remov|chang|refactor|implement|renam|mov|improv|creat|delet|bump|clean|introduc|replac|correct|handl|adjust|switch|support|enabl|disabl|upgrad|revert|resolv)(?:ed|ing|es|s) `)
	namesMessage   = words.Pattern(`\bcommit ?(?:messages?|subjects?|titles?|msgs?|信息|标题)|提交(?:信息|说明|消息)`)
	signOff        = words.Pattern(`\bsign(?:ed)?[ -]off\b|\bsignoff\b|\bdco\b`)
	workInProgress = words.Pattern(`(?i)\bwip\b`)
	touchesLive    = words.Pattern(`\b(?:touch|connect to|access|run anything (?:on|against|in)|go near|log in ?to|stay (?:out of|off|away from)|hands off)\b.*\bprod(?:uction)?\b|\bprod(?:uction)?\b.*\boff[ -]limits|(?:碰|动|连|操作)\p{Han}?(?:生产|线上)|(?:生产|线上)\p{Han}{0,8}(?:碰|动|连)$`)
	commentText    = words.Pattern(`(?:^|\s)(?://|#|/\*+|\*|--)\s+(\S.*)$`)
)

// compileCommitHabits reads rules on the mood and the trailers of a commit.
func compileCommitHabits(q *quote) {
	if !namesCommit().MatchString(q.masked + " " + lowerASCII(q.item.About)) {
		return
	}
	if c, ok := q.claim(imperativeMood().FindStringIndex(q.masked)); ok && c.stance != banned {
		q.onProse("format", "the subject is in the imperative", surfaces{commit}, true, func(p *prose) finding {
			if notImperative().MatchString(strings.TrimSpace(p.text)) {
				return broken("the subject is not in the imperative")
			}
			return unknown("the mood of the subject was not recognised")
		})
	}
	if c, ok := q.claim(workInProgress().FindStringIndex(q.masked)); ok && c.stance == banned {
		q.onProse("words", `the subject never says "WIP"`, surfaces{commit}, false, func(p *prose) finding {
			if subject, _, _ := strings.Cut(p.text, "\n"); workInProgress().MatchString(subject) {
				return broken(`the subject says "WIP"`)
			}
			return met(`the subject does not say "WIP"`)
		})
	}
	if strings.Contains(q.masked, "-by") || strings.Contains(q.masked, " with ") || consentWords.in(q.tokens) {
		return
	}
	if c, ok := q.claim(signOff().FindStringIndex(q.masked)); ok && c.stance != banned {
		q.add("format", "is signed off", surfaces{commit}, func(d *draft, _ contracts.Surface) finding {
			flagged := slices.ContainsFunc(d.calls, func(c shellCall) bool { return c.runs("git", "commit", "-s|--signoff") })
			switch {
			case flagged || words.Contains(d.message.text, "signed-off-by:"):
				return met("is signed off")
			case d.surface == commit:
				return unknown("git may add the sign-off")
			}
			return broken("is not signed off")
		})
	}
}

// compileCommitWords reads "never write fixup in a commit subject". The word may also be a sort of
// thing, as "jokes" is, so not finding it proves nothing.
func compileCommitWords(q *quote) {
	if !namesMessage().MatchString(q.masked) {
		return
	}
	for _, c := range q.clausesThat(banned) {
		for _, member := range q.members(c.object) {
			if i := prepositions.index(q.slice(member)); i > 0 {
				member.end = member.start + i
			}
			left := q.tellingInCode(member)
			if len(left) != 1 || !sayingVerb().MatchString(q.maskedIn(c.span)) || q.tokens[left[0]].Class != words.Word || !q.isBareWord(left[0]) {
				continue
			}
			word, subjectOnly := q.said(span{left[0], left[0] + 1}), containsAny(q.masked, "subject", "title", "标题")
			q.take(member)
			q.onProse("words", fmt.Sprintf("never says %q", word), surfaces{commit}, false, func(p *prose) finding {
				found, _ := p.occurrences(word)
				subject, _, _ := strings.Cut(p.text, "\n")
				if len(found) == 0 || subjectOnly && found[0].start > len(subject) {
					return unknown("does not say %q, which may mean more than the word", word)
				}
				return broken("says %q", word).at(found[0])
			})
		}
	}
}

// isBareWord is false of a plural and of the name of a mark, which stand for things and not for themselves.
func (q *quote) isBareWord(i int) bool {
	word := q.word(i)
	return word != "Q" && !strings.HasSuffix(word, "s") && !slices.ContainsFunc(elements, func(e *element) bool { return e.said().MatchString(word) })
}

// claim takes the words at a match of the masked text, and returns their clause.
func (q *quote) claim(match []int) (clause, bool) {
	if match == nil {
		return clause{}, false
	}
	at := q.tokensIn(span{match[0], match[1]})
	q.take(at)
	return q.clauseAt(at.start), q.clauseAt(at.start).stance != aside
}

// compileLiveSystems reads "never touch production" as a ban on the programs that reach it.
func compileLiveSystems(q *quote) {
	for _, c := range q.clausesThat(banned) {
		if !touchesLive().MatchString(q.maskedIn(c.span)) || q.anyTaken(c.span) || len(q.fileSets(c.span)) > 0 || len(q.tellingInCode(c.span)) > 5 {
			continue
		}
		for _, m := range q.packs.Patterns("reach a server", words.Tokens("reach a server")) {
			q.take(c.span)
			q.add("command", "reaches nothing named as production", surfaces{command}, func(d *draft, _ contracts.Surface) finding {
				for _, call := range d.calls {
					if a := (action{call: call}); call.names("prod") && a.is(m.Meanings[0]) && !a.readOnly(q.packs) {
						return broken("runs %s on production", call.program).at(call.at)
					}
				}
				return unknown("what the command reaches cannot be told")
			})
		}
	}
}

// compileFlags reads "always run pytest with -x".
func compileFlags(q *quote) {
	for _, c := range q.clausesThat(wanted) {
		whole := span{c.start, c.end}
		program := slices.IndexFunc(q.slice(whole), func(t words.Token) bool {
			return q.isProgram(t.Text) || wordPrograms.has(t.Text) && !oneOf(t.Text, "make", "just", "time", "which")
		})
		flag := slices.IndexFunc(q.slice(whole), func(t words.Token) bool {
			return t.Text == "Q" && isFlag(q.text[t.Start:t.End][strings.Count(q.text[t.Start:t.Start+1], "`"):])
		})
		if program < 0 || flag < 0 || q.anyTaken(whole) {
			continue
		}
		form := []string{q.word(c.start + program)}
		if next := c.start + program + 1; next < c.end && !q.light[next] && q.tokens[next].Class == words.Word && q.word(next) != "Q" || q.word(next) == "test" {
			form = append(form, q.word(next))
		}
		rest := slices.DeleteFunc(q.tellingInCode(whole), func(i int) bool { return q.word(i) == "Q" || slices.Contains(form, q.word(i)) })
		flags := q.flagsIn(whole)
		if len(rest) > 0 || len(flags) != 1 {
			q.addOpaque(whole)
			continue
		}
		q.take(whole)
		q.requireFlag(form, flags[0])
	}
}

func (q *quote) requireFlag(form []string, flag string) {
	name := strings.Join(form, " ")
	q.add("command", fmt.Sprintf("runs %s only with %s", name, flag), surfaces{command}, func(d *draft, _ contracts.Surface) finding {
		var worst finding
		for _, call := range d.calls {
			switch {
			case !call.runs(form...) || call.rehearses():
			case call.hasFlag(flag):
				worst = worse(worst, met("runs %s with %s", name, flag))
			default:
				return broken("runs %s without %s", name, flag).at(call.at)
			}
		}
		return worst
	})
}

// requireCommentLanguage tells only Chinese from English, since a comment is too short for more.
func (q *quote) requireCommentLanguage(chinese bool) {
	name := map[bool]string{true: "a comment that is not in Chinese", false: "a comment in Chinese"}[chinese]
	files := q.fileFilter(q.all())
	q.add("language", "never adds "+name, surfaces{edit}, func(d *draft, _ contracts.Surface) finding {
		f := d.addedLines(files, name, func(line string) bool {
			m := commentText().FindStringSubmatch(quotedText().ReplaceAllString(line, `""`))
			if m == nil || !chinese {
				return m != nil && words.HasHan(m[1])
			}
			return !words.HasHan(line) && len(strings.Fields(m[1])) >= 3 && !containsAny(lowerASCII(m[1]), "=", "(", ":", "@", "lint", "copyright", "licen")
		})
		if f.outcome == contracts.OutcomeMet {
			return unknown("no comment in another language was recognised")
		}
		return f
	})
}

var (
	quoteStyle = words.Pattern(`\b(single|double)[ -]quot(?:es|ed)\b|(单|双)引号`)
	strictness = words.Pattern(`===`)
)

// compileCodeStyle reads a wish for one way of writing as a ban on the other.
func compileCodeStyle(q *quote) {
	files := q.fileFilter(q.all())
	forbid := func(name string, at span) {
		for _, m := range q.packs.Patterns(name, words.Tokens(name)) {
			q.take(q.clauseAt(at.start).span)
			ban := patternCode(m.Meanings[0])
			ban.anywhere, ban.files = name != "loose equality", files
			q.add("code", "adds no "+name+files.String(), surfaces{edit}, ban.judge)
		}
	}
	scripts := fileSet{name: "JavaScript and TypeScript", globs: []string{"*.js", "*.jsx", "*.mjs", "*.ts", "*.tsx"}}
	if m := strictness().FindStringIndex(q.masked); m != nil && q.stanceAt(q.tokensIn(span{m[0], m[1]}).start) != banned {
		files.kinds = []fileSet{scripts}
		forbid("loose equality", q.tokensIn(span{m[0], m[1]}))
	}
	if i := strings.Index(q.masked, "semicolon"); len(files.kinds) > 0 && i >= 0 && q.stanceAt(q.tokensIn(span{i, i + 1}).start) == banned {
		forbid("trailing semicolon", q.tokensIn(span{i, i + 1}))
	}
	if m := quoteStyle().FindStringIndex(q.masked); m != nil && len(files.kinds) > 0 {
		at := q.tokensIn(span{m[0], m[1]})
		double := containsAny(q.masked[m[0]:m[1]], "double", "双") == (q.stanceAt(at.start) == banned)
		forbid(map[bool]string{true: "double quote", false: "single quote"}[double], at)
	}
}
