package hook

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

const (
	// contextBytes stays, with the list of what has ended, under the smallest cap of any host.
	contextBytes = 7000
	// mostRelevant is how many of the best-ranked items count as having become relevant, where not all fit.
	mostRelevant = 5
	mostUnread   = 3
)

// news writes the part of an answer that the model does not have, and remembers that it has it now.
// It has the prompt at hand, the words of its conversation until they are compacted, and the files that its host loads.
func (s *state) news(answer contracts.ApplyResponse, conversation, atHand string, loaded func(file string) bool) string {
	whole := s.Seen == nil
	if whole {
		s.Seen, s.Notes = map[string]string{}, nil
	}
	heard := func(utterance, saidIn string) bool { return utterance == atHand || !whole && saidIn == conversation }
	part := answer
	part.Questions, part.Decisions, part.DueChecks = unseen(s, answer.Questions), unseen(s, answer.Decisions), unseen(s, answer.DueChecks)
	part.Observations, part.Clashes = unseen(s, answer.Observations), unseen(s, answer.Clashes)
	part.Unread, part.Items = nil, nil
	for _, words := range answer.Unread {
		if once(&s.Notes, "unread "+words.Utterance) && !heard(words.Utterance, words.Conversation) {
			words.Text = clip(words.Text, 300)
			part.Unread = append(part.Unread, words)
		}
	}
	part.Unread = part.Unread[max(0, len(part.Unread)-mostUnread):]

	for rank, it := range answer.Items {
		seen, known := s.Seen[it.ID]
		switch {
		case askedAbout(part.Questions, it.ID):
		case seen == fingerprint(&it), it.Source.Channel == contracts.ChannelFile && it.Layer == "" && loaded(it.Source.File):
			continue
		case !known && heard(it.Utterance, it.Source.Conversation) && it.Status == contracts.StatusActive:
			s.Seen[it.ID] = fingerprint(&it)
			continue
		case !whole && !known && len(answer.Omitted) > 0 && rank >= mostRelevant && !s.pressing(&it):
			continue
		}
		part.Items = append(part.Items, it)
	}
	if !whole {
		part.Omitted, part.Unlisted, part.UnlistedHard = nil, 0, 0
	}
	s.Revision, s.Behind = answer.Revision, answer.Behind > 0
	told := ledger.Retell(part, contextBytes)
	for i := range told.Items {
		s.Seen[told.Items[i].ID] = fingerprint(&told.Items[i])
	}
	if whole || told.Prompt == "" {
		return told.Prompt
	}
	return strings.Replace(told.Prompt, ledger.PromptHeading, ledger.PromptHeading+" new or changed", 1)
}

// pressing reports whether an item is worth telling however it ranks for the task.
func (s *state) pressing(it *contracts.Applied) bool {
	return it.Strength.Hard() || it.Layer == "" && it.Source.Entry > s.Revision
}

// gone returns the ids that the model was given, and that have ended or are overridden now.
func (s *state) gone(answer *contracts.ApplyResponse) []string {
	left := maps.Clone(s.Seen)
	for i := range answer.Items {
		delete(left, answer.Items[i].ID)
	}
	for _, out := range slices.Concat(answer.Omitted, answer.Explained) {
		if out.Reason != contracts.ReasonOverridden {
			delete(left, out.ID)
		}
	}
	return slices.Sorted(maps.Keys(left))
}

func fingerprint(it *contracts.Applied) string { return digest(ledger.Told(it))[:8] }

func askedAbout(questions []contracts.Question, id string) bool {
	return slices.ContainsFunc(questions, func(q contracts.Question) bool { return slices.Contains(q.Items, id) })
}

func unseen[T any](s *state, notes []T) (fresh []T) {
	for _, note := range notes {
		if data, _ := json.Marshal(note); once(&s.Notes, digest(string(data))) {
			fresh = append(fresh, note)
		}
	}
	return fresh
}
