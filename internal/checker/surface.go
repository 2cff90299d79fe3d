package checker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

var (
	diffHeader  = words.Pattern(`(?m)\A(?:diff --git |Index: |--- .*\n\+\+\+ |@@ |\*\*\* Begin Patch)`)
	wholeFence  = words.Pattern("(?s)\\A\\s*```(?:sh|bash|shell|zsh|console)\\n[^`]*```\\s*\\z")
	commitTask  = words.Pattern(`(?i)commit message|提交信息|提交说明`)
	shellSyntax = words.Pattern(`\s--?[a-zA-Z]|&&|\|\s|\s>|\s\.{0,2}/|\w/\w`)
	sentenceEnd = words.Pattern(`[\pL)][.!?。！？](?:\s+\p{Lu}|\s*\z)|\p{Han}[，。]`)
	// Those of the common programs whose names are also words.
	wordPrograms = vocabulary("program")
)

func inferSurface(text, task string, set *packs.Set) contracts.Surface {
	text = strings.TrimSpace(text)
	switch {
	case diffHeader().MatchString(text):
		return edit
	case wholeFence().MatchString(text), looksLikeCommand(text, set):
		return command
	case commitTask().MatchString(task):
		return commit
	}
	return reply
}

func looksLikeCommand(text string, set *packs.Set) bool {
	line, _, _ := strings.Cut(strings.TrimPrefix(text, "$ "), "\n")
	fields := strings.Fields(line)
	for len(fields) > 1 && strings.Contains(fields[0], "=") {
		fields = fields[1:]
	}
	if len(fields) == 0 || fields[0] != lowerASCII(fields[0]) {
		return false
	}
	unquoted := quotedText().ReplaceAllString(line, "Q")
	if sentenceEnd().MatchString(unquoted) || slices.ContainsFunc(strings.Fields(unquoted), func(w string) bool { return oneOf(w, "the", "is", "are", "was", "=", "your") }) {
		return false
	}
	switch program := fields[0]; {
	case strings.HasPrefix(program, "./"), strings.HasPrefix(program, "#!"), !words.HasHan(program) && slices.Contains(set.Categories(program), "program"):
		return true
	case wordPrograms.has(program):
		return shellSyntax().MatchString(line) || strings.Contains(line, "|") || isShortCommand(fields, unquoted)
	}
	hasLongFlag := strings.Contains(unquoted, " --") && !strings.Contains(unquoted, " -- ")
	return hasLongFlag && len(fields) > 1 && !strings.Contains(text, "\n") && !words.HasHan(unquoted)
}

// isShortCommand tells "make test" from a sentence that starts with a program's name.
func isShortCommand(fields []string, line string) bool {
	if len(fields) > 3 || strings.Contains(line, ",") {
		return false
	}
	return fields[0] != "go" || len(fields) > 1 && oneOf(fields[1], "test", "build", "vet", "get", "mod", "run")
}

var (
	namesCommit = words.Pattern(`\bcommits?\b|提交(?:信息|说明|消息|记录|都|时|里|必须)|每[个次条]提交`)
	namesEdit   = words.Pattern(`(?:^|\b(?:in|into|to|from|all|every|each)\s+(?:\w+\s+){0,2})(?:code|codebase|comments|docstrings?|docs|documentation|readme|files?|logs|log messages|strings|source files)\b|代码|注释|文档`)
	namesReply  = words.Pattern(`\b(?:repl(?:y|ies)|responses?|respond|answers?|chat|to me)\b|回复|回答`)
	namesAll    = words.Pattern(`\b(?:anywhere|everywhere|anything you write)\b`)
)

// surfacesNamed returns the surfaces that the words speak of, or else the given ones.
func (q *quote) surfacesNamed(otherwise ...contracts.Surface) surfaces {
	var text strings.Builder
	for _, c := range q.clausesThat(stated, wanted, banned) {
		if c.stance != stated || c.start == 0 || !oneOf(q.word(c.start), "it", "they", "its", "theyre") {
			text.WriteString(q.maskedIn(c.span) + "\n")
		}
	}
	said := text.String() + lowerASCII(q.item.About)
	var on surfaces
	if namesReply().MatchString(said) || strings.Contains(said, "summar") && !namesCommit().MatchString(said) {
		on = append(on, reply)
	}
	if namesEdit().MatchString(said) || q.item.Scope[contracts.ScopePath] != "" {
		on = append(on, edit)
	}
	if namesCommit().MatchString(said) {
		on = append(on, commit)
	}
	switch {
	case len(on) > 0:
		return on
	case namesAll().MatchString(said) && len(otherwise) > 1:
		return surfaces{reply, edit, commit}
	}
	return otherwise
}

// onProse adds a check of the words on each surface. One that is a demand on the whole text, such
// as its length, cannot be made of an edit, which shows only a part.
func (q *quote) onProse(method, says string, on surfaces, whole bool, judge func(*prose) finding) {
	genre, files, said := q.genre(), q.fileFilter(q.all()), q.text
	forReplies := namesReply().MatchString(q.masked)
	// A demand among words about software is most likely on code or commands.
	elsewhere := whole && !forReplies && q.technical() && len(genre.names) == 0
	if slices.Equal(on, surfaces{edit}) && whole {
		on = surfaces{reply, edit}
	}
	q.add(method, says, on, func(d *draft, surface contracts.Surface) finding {
		p := d.prose(surface)
		ownRequest := strings.Contains(d.task.text, said)
		switch {
		case surface == edit && whole:
			return unknown("an edit shows only a part of the text")
		case surface == reply && whole && d.call != nil:
			return unknown("a tool's arguments are not the text that this is about")
		case surface == edit:
			return d.inFiles(files, judge(p))
		case surface == reply && !ownRequest && whole && slices.Contains(on, edit) && !forReplies:
			return finding{}
		case surface == reply && !ownRequest && elsewhere:
			return unknown("this may not be about replies")
		case surface == reply && !ownRequest && !genre.mayBe(d):
			return unknown("the draft may not be the sort of writing that this is about")
		}
		return p.place(judge(p))
	})
}
