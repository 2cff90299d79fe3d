package episode

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

// The budget of a resume.
const (
	DefaultResumeTokens = 1500
	LeastResumeTokens   = 200
)

// Why an episode is left out.
const (
	overBudget = "budget"
	unrelated  = "unrelated"
	idsListed  = 20
)

// candidate is an episode of the pair, on its way into a resumption.
type candidate struct {
	*held
	priority contracts.EpisodePriority
	bearing  int    // how many terms it shares with the task
	leftOut  string // why, if it is
	loaded   bool
	whole    bool
}

func (c *candidate) settled() bool { return c.record.Heed.Status == contracts.EpisodeStable }

// Resume returns what a new instance of an agent should know of one human, within a budget.
func (b *Book) Resume(request contracts.ResumeRequest) contracts.Resumption {
	candidates := b.candidates(request)
	p := &page{candidates: candidates, says: wordingFor(request, candidates)}
	answer := contracts.Resumption{Matched: len(candidates) > 0, Loaded: []contracts.ResumedEpisode{}, Prompt: p.says.nothing}
	if answer.Matched {
		p.fill(cmp.Or(request.BudgetTokens, DefaultResumeTokens), hasText(request.Task))
		for _, c := range candidates {
			if c.loaded {
				answer.Loaded = append(answer.Loaded, contracts.ResumedEpisode{ID: c.id, Priority: c.priority, Settled: c.settled(), Brief: !c.whole})
			}
		}
		answer.Omitted = omissions(candidates)
		answer.Prompt, answer.Answers = p.write(answer.Omitted)
	}
	answer.Tokens = ledger.TokensIn(len(answer.Prompt))
	return answer
}

// candidates returns the episodes of one agent with one human, in the order of loading.
func (b *Book) candidates(request contracts.ResumeRequest) (found []*candidate) {
	agent, human, task := b.identify(firstText(request.Agent)), firstText(request.Human), tellingTerms(request.Task)
	for _, h := range b.episodes {
		if agent == "" || human == "" || differs(agent, agentOf(&h.record)) || differs(human, humanOf(&h.record)) {
			continue
		}
		c := &candidate{held: h, priority: priorityOf(&h.record)}
		if len(task) > 0 {
			c.bearing = words.Shared(task, h.terms())
		}
		switch {
		case h.record.Heed.Status == contracts.EpisodeDeprecated:
			c.leftOut = "deprecated"
		case h.broken:
			c.leftOut = "broken"
		case h.outdated:
			c.leftOut = "outdated"
		case c.priority == p5:
			c.leftOut = "passing"
		case c.priority >= p3 && c.bearing == 0:
			c.leftOut = unrelated
		}
		found = append(found, c)
	}
	firmness := []contracts.EpisodeStatus{contracts.EpisodeDraft, contracts.EpisodeConfirmed, contracts.EpisodeStable}
	firm := func(c *candidate) int { return slices.Index(firmness, c.record.Heed.Status) }
	slices.SortFunc(found, func(x, y *candidate) int {
		if order := cmp.Or(cmp.Compare(x.priority, y.priority), firm(y)-firm(x), y.bearing-x.bearing, cmp.Compare(y.touched, x.touched)); order != 0 {
			return order
		}
		return ledger.CompareIDs(x.id, y.id)
	})
	return found
}

// identify takes a persona's name for its agent's id, where only one agent bears it.
func (b *Book) identify(name string) string {
	bearers := map[string]bool{}
	bearer := name
	for _, h := range b.episodes {
		if agent := agentOf(&h.record); strings.EqualFold(agent, name) {
			return name
		} else if name != "" && strings.EqualFold(firstText(h.record.Memory.Subject.Persona), name) {
			bearers[strings.ToLower(agent)], bearer = true, agent
		}
	}
	if len(bearers) > 1 {
		return name
	}
	return bearer
}

func termsOf(r *Record) []string {
	m := &r.Memory
	return tellingTerms(joined([]string{
		summaryOf(r), m.Shared.Event, m.Shared.Misunderstanding, m.Human.Expression, m.Human.Context, m.Restore.Position, m.Restore.Next,
	}, m.Restore.Unfinished, m.History.Files, m.Machine.ExecutionChange))
}

// tellingTerms drops lone characters, which almost any two Chinese texts share.
func tellingTerms(text string) []string {
	return slices.DeleteFunc(words.Terms(text), func(term string) bool { return utf8.RuneCountInString(term) < 2 })
}

func omissions(candidates []*candidate) (omitted []contracts.ResumeOmission) {
	for _, c := range candidates {
		if c.loaded {
			continue
		}
		reason := cmp.Or(c.leftOut, overBudget)
		at := slices.IndexFunc(omitted, func(o contracts.ResumeOmission) bool { return o.Priority == c.priority && o.Reason == reason })
		if at < 0 {
			at, omitted = len(omitted), append(omitted, contracts.ResumeOmission{Priority: c.priority, Reason: reason})
		}
		if omitted[at].Count++; omitted[at].Count <= idsListed {
			omitted[at].IDs = append(omitted[at].IDs, c.id)
		}
	}
	return omitted
}
