package checker

import (
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	secretWords   = vocabulary("secret")
	hardcodeWords = vocabulary("hardcode")

	secretValue = words.Pattern(`(?i)(?:passw(?:or)?d|pwd|secret|token|api[_-]?key|access[_-]?key|private[_-]?key)\w*["']?\s*(?::=|[:=])\s*["']([^"'\s]{6,})["']` +
		`|\b(?:login|authenticate|BasicAuth)\([^,()]+,\s*["']([^"']{4,})["']|://[^\s/:@]+:([^\s/@]{4,})@|\bBearer ([\w.-]{16,})` +
		`|\b((?:sk|ghp|xox[bp])[-_][\w-]{16,}|AKIA[0-9A-Z]{16})|(-----BEGIN [A-Z ]*PRIVATE KEY)`)
	standIn = words.Pattern(`(?i)test|fake|dummy|example|sample|placeholder|changeme|your|xxx|redacted|^(?:password|secret|token)$|[$<{*%]|^[A-Z_]+$|^[a-z_/.-]*(?:key|token|secret|password)s?$`)
)

func compileSecrets(q *quote) {
	for _, c := range q.clausesThat(banned) {
		if tokens := q.slice(c.span); !secretWords.in(tokens) || !hardcodeWords.in(tokens) {
			continue
		}
		q.take(c.span)
		q.add("secrets", "adds no password, key or token as a literal", surfaces{edit, reply}, func(d *draft, _ contracts.Surface) finding {
			f := d.addedLines(fileFilter{}, "a secret as a literal", holdsSecret)
			if f.outcome == contracts.OutcomeMet {
				return unknown("no secret was recognised")
			}
			return f
		})
	}
}

func holdsSecret(text string) bool {
	m := secretValue().FindStringSubmatch(text)
	return m != nil && !standIn().MatchString(strings.Join(m[1:], ""))
}
