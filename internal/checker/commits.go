package checker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	imperativeMood = words.Pattern(`\bimperative\b|祈使`)
	notImperative  = words.Pattern(`(?i)^(?:\S+: |\[[^\]]*\] |[A-Z]+-\d+ )?(add|fix|updat|remov|chang|refactor|implement|renam|mov|improv|creat|delet|bump|clean|introduc|replac|correct|handl|adjust|switch|support|enabl|disabl|upgrad|revert|resolv)(?:ed|ing|es|s) `)
	namesMessage   = words.Pattern(`\bcommit ?(?:messages?|subjects?|titles?|msgs?|信息|标题)|提交(?:信息|说明|消息)`)
	signOff        = words.Pattern(`\bsign(?:ed)?[ -]off\b|\bsignoff\b|\bdco\b`)
	workInProgress = words.Pattern(`(?i)\bwip\b`)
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
			word, subjectOnly := q.saidAt(left[0]), containsAny(q.masked, "subject", "title", "标题")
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
	at := q.tokensAt(match)
	q.take(at)
	return q.clauseAt(at.start), q.clauseAt(at.start).stance != aside
}

var (
	messageFlag  = words.Pattern(`^(?:-[a-zA-Z]*m|--message)$`)
	hereDocument = words.Pattern(`(?s)^\$\(cat <<-?\s*['"]?\w+['"]?\n(.*)\n\s*\w+\s*\)$`)
)

// commitMessage returns the message that a command commits with, or nil.
func commitMessage(calls []shellCall, text string, set *packs.Set) *prose {
	var paragraphs []string
	for _, call := range calls {
		if !call.runs("git", "commit") {
			continue
		}
		for i, arg := range call.args {
			if message, ok := strings.CutPrefix(arg, "--message="); ok {
				paragraphs = append(paragraphs, message)
			} else if messageFlag().MatchString(arg) && i+1 < len(call.args) {
				paragraphs = append(paragraphs, hereDocument().ReplaceAllString(call.args[i+1], "$1"))
			}
		}
		if call.input != "" {
			paragraphs = append(paragraphs, call.input)
		}
		break
	}
	message := strings.Join(paragraphs, "\n\n")
	if message == "" || strings.HasPrefix(message, "$") {
		return nil
	}
	return newProse(message, strings.Index(text, message), set)
}
