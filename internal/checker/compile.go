package checker

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

const (
	reply   = contracts.SurfaceReply
	command = contracts.SurfaceCommand
	edit    = contracts.SurfaceEdit
	commit  = contracts.SurfaceCommit

	// A longer quote is pasted matter, in which any rule could be read.
	maxQuoteBytes = 4 << 10
)

type surfaces = []contracts.Surface

var everySurface = surfaces{reply, command, edit, commit}

// check is one thing that can be tested of a draft.
type check struct {
	method, says string
	surfaces     surfaces
	// judge is called for each of the surfaces that the draft has.
	judge func(d *draft, on contracts.Surface) finding
}

// program is all that an item compiles to. It is read-only.
type program struct {
	inert bool
	// fact is true of one that says how a person is. It can be broken, and otherwise does not apply.
	fact   bool
	checks []check
	rule   *rule
	// proviso is a condition in the item's words, under which a breach may be none.
	proviso *proviso
	// topics are what a ban is against, for the encoder.
	topics []topic
}

// compilers run in order, and each takes the words it has understood away from those after it.
var compilers = []func(*quote){
	compileCommitHabits, compileEdges, compileFrequency, compileNaming, compileCounts, compileCase, compileLanguage, compileLimits, compileDayParts,
	compileSecrets, compileDependencies, compilePaths, compileWords, compileCommitWords, compileCommands, compileFlags, compileLiveSystems,
	compileLayout, compileCodeStyle, compileElements, compileCode,
	compileMentions, compileMeaning,
}

func compile(item contracts.Item, set *packs.Set) *program {
	if item.Rule != "" {
		return &program{rule: compileRule(item.Rule)}
	}
	fact := item.Kind == contracts.KindFact
	if item.Kind == contracts.KindPermission || len(item.Quote) > maxQuoteBytes {
		return &program{inert: fact || item.Kind == contracts.KindPermission}
	}
	q := readQuote(item, set)
	if fact {
		compileNeeds(q)
		compileAversions(q)
		return &program{inert: len(q.checks) == 0, fact: true, checks: q.checks}
	}
	for _, compiler := range compilers {
		compiler(q)
	}
	return &program{checks: q.checks, proviso: q.proviso, topics: q.topics}
}

// Fingerprint holds all that an item is compiled from. An id would not do: ids repeat across spaces.
func Fingerprint(item contracts.Item) string {
	key := strings.Join([]string{
		item.Quote, string(item.Kind), string(item.Strength), strconv.FormatBool(item.Negative), item.About, item.Condition,
		item.Validity.Words, item.Scope[contracts.ScopePath], item.Rule, item.Source.File, strconv.FormatInt(item.Source.SaidAt.Unix(), 36),
	}, "\x00")
	if len(item.Values) > 0 {
		key += fmt.Sprint(item.Values)
	}
	return key
}

func (p *program) run(ctx context.Context, d *draft) finding {
	switch {
	case p.inert:
		return finding{}
	case p.rule != nil:
		return p.rule.run(ctx, d)
	case len(p.checks) == 0:
		return unknown("no check could be compiled from these words")
	}
	var worst finding
	for _, c := range p.checks {
		for _, on := range c.surfaces {
			if d.has(on) {
				f := c.judge(d, on)
				f.method = c.method
				worst = worse(worst, f)
			}
		}
	}
	if p.fact && worst.outcome != contracts.OutcomeBroken {
		return finding{}
	}
	return p.proviso.weigh(worst, d)
}

func (p *program) explain() []string {
	switch {
	case p.inert:
		return nil
	case p.rule != nil:
		return []string{"this CEL rule holds: " + p.rule.source + " (on every surface)"}
	}
	var lines []string
	for _, c := range p.checks {
		names := make([]string, len(c.surfaces))
		for i, on := range c.surfaces {
			names[i] = string(on)
		}
		lines = append(lines, fmt.Sprintf("%s (on: %s)", c.says, strings.Join(names, ", ")))
	}
	if p.proviso != nil && len(lines) > 0 {
		lines = append(lines, fmt.Sprintf("a breach is subject to %q", p.proviso.said))
	}
	return slices.Compact(lines)
}
