package checker

import (
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// draft is an output taken apart. It belongs to one call of Check, and parts are read when first needed.
type draft struct {
	text    string
	surface contracts.Surface
	path    string
	call    *contracts.ToolCall
	plan    *contracts.Plan
	// permissions are the quotes of the permissions that apply.
	permissions []string

	body, task *prose
	// message is the commit message, also where a command carries it.
	message *prose
	// calls are the commands that the draft runs or, in a reply, shows. unparsed says that some could not be read.
	calls    []shellCall
	unparsed bool
	// changes are the files of an edit, or the code in a reply.
	changes []change
	// planned are the figures of a plan, which need no finding.
	planned []figure

	figures   func() []figure
	added     func() *prose
	aboutCode func() bool
	// things are those of the draft, then those of the task.
	things func() []packs.Mention
}

func readDraft(in Input, set *packs.Set) *draft {
	d := &draft{text: in.Draft.Text, surface: in.Draft.Surface, path: in.Path, call: in.Draft.Call, plan: in.Draft.Plan}
	now := in.Now
	for _, item := range in.Items {
		if item.Kind == contracts.KindPermission && item.Status != contracts.StatusToCheck {
			d.permissions = append(d.permissions, item.Quote)
		}
		if in.Now.IsZero() && item.Source.SaidAt.After(now) {
			now = item.Source.SaidAt
		}
	}
	switch {
	case d.call != nil:
		d.writeOutCall(set)
	case d.plan != nil:
		d.writeOutPlan(now)
	case !slices.Contains(everySurface, d.surface):
		d.surface = inferSurface(d.text, in.Task, set)
	}
	d.body, d.task = newProse(d.text, 0, set), newProse(in.Task, 0, set)
	switch d.surface {
	case command:
		d.calls, d.unparsed = parseShell(d.text, 0)
		d.message = commitMessage(d.calls, d.text, set)
	case edit:
		d.changes = parseDiff(d.text, d.path)
	case commit:
		d.message = d.body
	case reply:
		d.readCodeInReply()
	}
	d.figures = sync.OnceValue(func() []figure { return d.findFigures(now) })
	d.added = sync.OnceValue(func() *prose { return newProse(addedText(d.text, d.changes), 0, set) })
	d.aboutCode = sync.OnceValue(d.findCodeTalk)
	d.things = sync.OnceValue(func() []packs.Mention { return set.Things(d.text + "\n" + in.Task) })
	return d
}

// shared counts the terms that the draft, its task or its path has.
func (d *draft) shared(terms []string) int {
	count := 0
	for _, term := range terms {
		if len(d.body.offsetsOf(term))+len(d.task.offsetsOf(term)) > 0 || strings.Contains(d.path, term) {
			count++
		}
	}
	return count
}

func (d *draft) has(on contracts.Surface) bool {
	return on == d.surface || on == commit && d.message != nil
}

// prose returns the words that the draft puts on a surface. For an edit they are the added lines.
func (d *draft) prose(on contracts.Surface) *prose {
	switch on {
	case commit:
		return d.message
	case edit:
		return d.added()
	}
	return d.body
}

var codeLine = words.Pattern(`[;{]$|^\s*[})\]]|^\s*(?:import [\w.{*"]|from \S+ import |def \w+\(|class \w+[:(]|func |fn |const \w+ =|let \w+ =|var \w+|return\b.*[^.]$|(?i:select) .*(?i:from) )|^\s*[\w.\[\]]+(?:, \w+)* *[:+]?= *\S|^\s*(?:await )?[\w.]+\(.*\)$`)

// readCodeInReply finds fenced blocks, and lines that can only be code.
func (d *draft) readCodeInReply() {
	var code change
	fence, fenced := "", false
	for _, l := range linesOf(d.text) {
		trimmed := strings.TrimSpace(l.text)
		switch {
		case strings.HasPrefix(trimmed, "```"):
			fence, fenced = strings.Trim(trimmed, "` "), !fenced
		case fenced && oneOf(fence, "sh", "bash", "shell", "zsh", "console", ""), !fenced && strings.HasPrefix(trimmed, "$ "):
			calls, _ := parseShell(l.text, l.start)
			d.calls = append(d.calls, calls...)
			code.added = append(code.added, l)
		case fenced && fence == "diff":
			if strings.HasPrefix(l.text, "+") {
				code.added = append(code.added, line{l.text[1:], l.start + 1})
			}
		case fenced, len(trimmed) < 200 && !strings.HasSuffix(trimmed, ".") && codeLine().MatchString(l.text):
			code.added = append(code.added, l)
		}
	}
	if len(code.added) > 0 {
		code.path = d.path
		d.changes = []change{code}
	}
}
