package episode

import (
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

const (
	entryPath   = "entry/"
	needHistory = "history"
)

// gaps lists what keeps an episode from being stable: the nine needs, then the two sides and the checksum.
func (b *Book) gaps(h *held) (gaps []contracts.EpisodeGap) {
	need := func(name string, met bool, hint string) {
		if !met {
			gaps = append(gaps, contracts.EpisodeGap{Need: name, Hint: hint})
		}
	}
	r, m := &h.record, &h.record.Memory
	grounded := hasText(m.Human.Expression) || hasText(m.History.Evidence...)
	facts := slices.Concat(r.Machine.Facts, m.Machine.Before, m.Machine.After)
	resolves := slices.ContainsFunc(append([]string{m.History.Path}, m.History.Evidence...), func(ref string) bool { return b.resolves(ref, h) })
	unmarked := unmarkedInferences(r)

	need("subject", agentOf(r) != "", "set subject.age_id")
	need("relationship", humanOf(r) != "", "set relationship.human_id")
	need("event", hasText(m.Shared.Event) && grounded, "set shared_experience.event_summary, with human_side.raw_expression or hldp.evidence_refs")
	need("intent", hasText(m.Human.Intent...) && hasText(m.Human.Expression, m.Human.Context), "set human_side.intent, with the raw_expression or context that it rests on")
	need("machine_state", hasText(facts...), "set machine_state_record.factual")
	need("turning_point", hasText(m.Shared.TurningPoint, m.Shared.Correction, m.Machine.Trigger), "set shared_experience.turning_point")
	need(needHistory, hasText(m.History.Path) && resolves, "set hldp.tree_path; it or one of hldp.evidence_refs must be entry/N or another episode of this space")
	need("checkpoint", hasText(m.Restore.Position) && hasText(m.Restore.Next), "set restore.semantic_position and restore.next_action")
	need("inference", len(unmarked) == 0, "the person did not say "+strings.Join(unmarked, " or ")+"; list it in heed.inferred, or empty it")
	need("human_confirmation", slices.Contains(r.Heed.Confirmed, contracts.EpisodeHuman), "the person must confirm it")
	need("machine_confirmation", slices.Contains(r.Heed.Confirmed, contracts.EpisodeMachine), "the agent must confirm it")
	need("checksum", !h.broken, "a step was erased or changed; a correction seals it anew")
	return gaps
}

func (b *Book) resolves(ref string, from *held) bool {
	if number, isEntry := strings.CutPrefix(ref, entryPath); isEntry {
		seq, err := strconv.ParseUint(number, 10, 64)
		return err == nil && seq/64 < uint64(len(b.present)) && b.present[seq/64]&(1<<(seq%64)) != 0
	}
	other, _ := b.find(ref)
	return other != nil && other != from
}

// unmarkedInferences finds claims about the person's mind that are neither their words nor marked as a guess.
func unmarkedInferences(r *Record) (names []string) {
	human := r.Memory.Human
	guessed := func(claim string) bool {
		return hasText(claim) && !words.Contains(human.Expression, claim) && !mentions(claim, "inferred|inference|推测|推断")
	}
	check := func(name string, claims ...string) {
		if slices.ContainsFunc(claims, guessed) && !slices.Contains(r.Heed.Inferred, name) && !setByHuman(r, name) {
			names = append(names, name)
		}
	}
	check("human_side.emotion", human.Emotion...)
	check("human_side.hidden_need", human.HiddenNeed)
	return names
}

func setByHuman(r *Record, name string) bool {
	for _, node := range slices.Backward(r.Heed.Corrections) {
		if slices.ContainsFunc(node.Changes, func(c contracts.EpisodeChange) bool { return c.Field == name }) {
			return node.Side == contracts.EpisodeHuman
		}
	}
	return false
}

func refusal(id string, gaps []contracts.EpisodeGap) error {
	lines := make([]string, len(gaps))
	for i, gap := range gaps {
		lines[i] = gap.Need + " (" + gap.Hint + ")"
	}
	return contracts.Problemf(contracts.CodeConflict, "%s cannot be stable yet. Missing: %s", id, strings.Join(lines, ", "))
}
