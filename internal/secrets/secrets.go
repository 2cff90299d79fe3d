// Package secrets masks keys, tokens and private keys that were pasted into a text.
package secrets

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/heed-project/heed/internal/words"
)

// A pattern's last group is the secret. Its hints, in lower case, spare the search in most texts.
type pattern struct {
	hints []string
	find  func() *regexp.Regexp
	// guessed is set where only the context says that it is a secret, so it must also look like one.
	guessed bool
}

var patterns = []pattern{
	{hints: []string{"private key"}, find: words.Pattern(`(?s)-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(.*?)-----END `)},
	{hints: []string{"private key"}, find: words.Pattern(`-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----((?:\s+[A-Za-z0-9+/=]{16,})+(?:\s+[A-Za-z0-9+/]+=+)?)`)},
	{hints: []string{"sk-", "k_live", "k_test", "whsec_"}, find: words.Pattern(`\b(sk-[A-Za-z0-9_-]{20,}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9]{20,})`)},
	{hints: []string{"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-"}, find: words.Pattern(`\b(gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}|glpat-[\w-]{20,})`)},
	{hints: []string{"akia", "asia", "aiza", "ya29."}, find: words.Pattern(`\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,})`)},
	{hints: []string{"xox", "xapp-", "hooks.slack.com"}, find: words.Pattern(`(?:\b|hooks\.slack\.com/services/)((?:xox[abeprs]|xapp)-[A-Za-z0-9-]{10,}|T[A-Z0-9]{8,}/B[A-Z0-9]{8,}/\w{20,})`)},
	{hints: []string{"hf_", "npm_", "pypi-", "gsk_", "sg."}, find: words.Pattern(`\b((?:hf|npm|gsk)_[A-Za-z0-9]{30,}|pypi-[\w-]{40,}|SG\.[\w-]{20,}\.[\w-]{20,})`)},
	{hints: []string{"eyj"}, find: words.Pattern(`\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})`)},
	{hints: []string{"://"}, find: words.Pattern(`\b[a-z][a-z0-9+]*://[^\s:/@]*:([^\s/@$<{]{3,})@`)},
	{hints: []string{"bearer", "basic"}, find: words.Pattern(`(?i)\b(?:bearer|authorization: basic) +([\w.~+/=-]{16,})`), guessed: true},
	{
		hints:   []string{"key", "token", "secret", "passw", "pwd", "密码", "密钥", "令牌"},
		find:    words.Pattern(`(?i)(?:(?:api|access|secret|private|auth|license)[ _-]?key|token|secret|passw(?:or)?d|\bpwd|密码|密钥|令牌)["']?\s*(?:[:=：是为]|\sis\s)\s*["'` + "`" + `]?([\w+/=~!@#%^&*.-]{7,}[\w+/=~!@#%^&*-])`),
		guessed: true,
	},
}

// Mask returns the text with each secret written over by asterisks, at equal length, and how many there were.
func Mask(text string) (masked string, count int) {
	lower := strings.ToLower(text)
	for _, p := range patterns {
		if !slices.ContainsFunc(p.hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
			continue
		}
		out := []byte(text)
		for _, match := range p.find().FindAllStringSubmatchIndex(text, -1) {
			start, end := match[len(match)-2], match[len(match)-1]
			secret := text[start:end]
			if strings.Trim(secret, "* \r\n") == "" || p.guessed && !looksRandom(secret) {
				continue
			}
			for count++; start < end; start++ {
				if out[start] != '\n' && out[start] != '\r' {
					out[start] = '*'
				}
			}
		}
		text = string(out)
	}
	return text, count
}

// looksRandom tells a secret from a word or a variable's name, as in "the token is mandatory".
func looksRandom(secret string) bool {
	changes := 0
	for i := 1; i < len(secret); i++ {
		if unicode.IsLower(rune(secret[i-1])) && unicode.IsUpper(rune(secret[i])) {
			changes++
		}
	}
	return changes >= 5 || strings.ContainsFunc(secret, unicode.IsDigit) && strings.ContainsFunc(secret, unicode.IsLetter)
}
