package builtin

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

var openingTag = words.Pattern(`<([A-Za-z][\w-]{2,40})(?:\s[^<>]{0,200})?>`)

// setAside blanks what the models must not read: code blocks, quoted and injected blocks, echoes of
// Heed's own prompt, and sentences in other languages. Offsets stay as they are.
func setAside(text string) (own string, tokens []words.Token, aside []contracts.Cut) {
	blanked := []byte(text)
	blank := func(start, end int, act contracts.Act) {
		aside = append(aside, contracts.Cut{Start: start, End: end, Act: act, Confidence: 1})
		for i := start; i < end; i++ {
			blanked[i] = ' '
		}
		blanked[start] = '\n'
	}
	for _, block := range blocks(text) {
		blank(block[0], block[1], contracts.ActOther)
	}
	own = string(blanked)
	tokens = words.Tokens(own)
	pasted := len(aside)
	for _, sentence := range words.Sentences(tokens) {
		if start, end := sentence[0].Start, sentence[len(sentence)-1].End; foreign(own[start:end], sentence) {
			blank(start, start+len(strings.TrimSpace(own[start:end])), contracts.ActUnread)
		}
	}
	slices.SortFunc(aside, func(a, b contracts.Cut) int { return cmp.Compare(a.Start, b.Start) })
	if len(aside) > pasted {
		own = string(blanked)
		tokens = words.Tokens(own)
	}
	return own, tokens, aside
}

// ownStretch is Stretch without the marks of a block that touches the units, such as a code fence.
func (m *Message) ownStretch(r Range) (start, end int) {
	start, end = m.Stretch(r)
	firstFrom := func(offset int) int {
		return sort.Search(len(m.aside), func(i int) bool { return m.aside[i].Start >= offset })
	}
	if before := firstFrom(m.Units[r.From].Start) - 1; before >= 0 {
		start = max(start, m.aside[before].End)
	}
	if after := firstFrom(m.Units[r.To-1].End); after < len(m.aside) {
		end = min(end, m.aside[after].Start)
	}
	return start, end
}

// blocks returns the start and end of each block, in order.
func blocks(text string) (found [][2]int) {
	unclosed := map[string]bool{}
	for at := 0; at < len(text); {
		rest := text[at:]
		line, _, _ := strings.Cut(rest, "\n")
		from, length := 0, 0
		switch trimmed := strings.TrimSpace(line); {
		case strings.HasPrefix(trimmed, "> "), isOutput(trimmed):
			length = len(line)
		case strings.Contains(line, ledger.PromptHeading):
			from = strings.Index(line, ledger.PromptHeading)
			length = lengthTo(rest[from:], 0, "\n\n")
		case strings.Count(line, "```")%2 == 1:
			from = strings.Index(line, "```")
			length = lengthTo(rest[from:], 3, "```")
		case strings.Contains(line, "-----BEGIN "):
			from = strings.Index(line, "-----BEGIN ")
			length = lengthTo(rest[from:], 0, "-----END ")
			length += lengthTo(rest[from+length:], 0, "-----")
		case strings.HasPrefix(trimmed, "~~~"):
			from = strings.Index(line, "~~~")
			length = lengthTo(rest[from:], 3, "~~~")
		case strings.Contains(line, "<"):
			from, length = element(rest, line, unclosed)
		}
		if length == 0 {
			at += len(line) + 1
			continue
		}
		found = append(found, [2]int{at + from, at + from + length})
		at += from + length
	}
	return found
}

// output matches how programs start a line: a place in a file, a stack frame, a time, a level, an error's name, JSON.
var output = words.Pattern(`^(?:\S+\.\w+[:(]\d+[:,)]|at \S+ \(|File "|Traceback \(|\[?\d{4}[-/]\d\d[-/]\d\d,?[ T]\d\d:\d\d:\d\d|` +
	`\[?(?:ERROR|WARN|WARNING|FATAL|FAIL|FAILED|INFO|DEBUG)\b[\]: ]|[\w.]*(?:Error|Exception)(?:\[\w+\])?: |(?:error|fatal|panic)(?:\[\w+\])?: |npm ERR|\{"[^"]*":|--- FAIL)`)

// isOutput reports whether a line was pasted from a program. A warning that gives an order is left to the models.
func isOutput(line string) bool {
	return strings.ContainsAny(line, ":(") && output().MatchString(line[:min(len(line), 200)]) &&
		(!strings.HasPrefix(line, "WARN") || !cues.In(line).Has(cues.Firm|cues.Negation))
}

// lengthTo measures up to and including a closing mark, or to the end where there is none.
func lengthTo(text string, skip int, closing string) int {
	if i := strings.Index(text[skip:], closing); i >= 0 {
		return skip + i + len(closing)
	}
	return len(text)
}

// element finds a tagged block that opens in a line. A tag in mid-sentence, as in "use <strong>, not <b>",
// counts only if its name is of the sort that hosts inject.
func element(rest, line string, unclosed map[string]bool) (from, length int) {
	const tries = 16 // bounds the time on a line of nothing but tags
	for _, match := range openingTag().FindAllStringSubmatchIndex(line[:min(len(line), 4<<10)], tries) {
		name := line[match[2]:match[3]]
		if unclosed[name] || len(unclosed) > 4*tries || strings.TrimSpace(line[:match[0]]) != "" && !strings.ContainsAny(name, "-_") {
			continue
		}
		if end := strings.Index(rest[match[1]:], "</"+name+">"); end >= 0 {
			return match[0], match[1] - match[0] + end + len(name) + 3
		}
		unclosed[name] = true
	}
	return 0, 0
}
