package episode

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const understandingField = "shared_experience.common_understanding"

// Step completes and seals a step that someone asks for. It returns none where the episode is so already.
func (b *Book) Step(asked contracts.EpisodeEvent, by Actor) (*contracts.EpisodeEvent, error) {
	h, err := b.find(asked.Episode)
	if err != nil {
		return nil, err
	}
	r := clone(h.record)
	event := &contracts.EpisodeEvent{Act: asked.Act, Episode: h.id, At: by.time()}
	if h.proposed {
		b.complete(&r, by)
		event.Record, event.RestsOn = &r, h.restsOn
	}
	needed := true
	switch status := r.Heed.Status; {
	case asked.Act == contracts.EpisodeDeprecate:
		event.Deprecation, needed = asked.Deprecation, status != contracts.EpisodeDeprecated
	case status == contracts.EpisodeDeprecated:
		err = conflict("%s is deprecated; write a new episode", h.id)
	case asked.Act == contracts.EpisodeConfirm:
		event.Confirmation, needed, err = confirmation(h, *asked.Confirmation, by)
	case asked.Act == contracts.EpisodeCorrect:
		event.Correction, err = correction(&r, *asked.Correction, by)
	case status == contracts.EpisodeStable && !h.broken:
		needed = false
	default:
		if gaps := b.gaps(h); len(gaps) > 0 {
			err = refusal(h.id, gaps)
		}
	}
	if err = cmp.Or(by.mayTouch(&r), err); err != nil || !needed {
		return nil, err
	}
	next := after(r, event)
	event.Before, event.After = checksumOf(r), checksumOf(next)
	if asked.Act == contracts.EpisodeDeprecate {
		return event, nil
	}
	return event, cmp.Or(by.mayTouch(&next), validate(&next))
}

func sideOf(asked contracts.EpisodeSide, by Actor) (contracts.EpisodeSide, error) {
	switch {
	case by.isPerson():
		return cmp.Or(asked, contracts.EpisodeHuman), nil
	case asked == contracts.EpisodeHuman:
		return "", forbidden("an agent's key speaks for the machine's side only")
	}
	return contracts.EpisodeMachine, nil
}

func confirmation(h *held, c contracts.EpisodeConfirmation, by Actor) (_ *contracts.EpisodeConfirmation, needed bool, err error) {
	agent, human := agentOf(&h.record), humanOf(&h.record)
	c.Agent, c.Human = firstText(c.Agent), firstText(c.Human)
	switch c.Side, err = sideOf(c.Side, by); {
	case err != nil:
	case h.broken:
		err = conflict("the checksum of %s does not match; correct it first", h.id)
	case (agent != "" && differs(c.Agent, agent)) || (human != "" && differs(c.Human, human)):
		err = conflict("%s is an episode of %q with %q; only a correction changes that", h.id, agent, human)
	}
	names := (agent == "" && c.Agent != "") || (human == "" && c.Human != "")
	return &c, names || !slices.Contains(h.record.Heed.Confirmed, c.Side), err
}

func correction(r *Record, node contracts.EpisodeCorrection, by Actor) (_ *contracts.EpisodeCorrection, err error) {
	if node.Side, err = sideOf(node.Side, by); err != nil {
		return nil, err
	}
	if !by.isPerson() && slices.Contains(r.Heed.Confirmed, contracts.EpisodeHuman) {
		return nil, forbidden("the person has confirmed this episode, so only they can correct it")
	}
	if !hasText(node.Correction) || !hasText(node.Reason) {
		return nil, invalid("a correction needs its text and a reason")
	}
	if node.Changes = slices.Clone(node.Changes); len(node.Changes) == 0 {
		node.Changes = []contracts.EpisodeChange{{Field: understandingField, Now: []string{cmp.Or(node.Result, node.Correction)}}}
	}
	var was, now []string
	for i := range node.Changes {
		change := &node.Changes[i]
		change.Field = strings.TrimPrefix(change.Field, keyFull+".")
		f, known := correctable(r, change.Field)
		if !known {
			return nil, invalid("%.60q is no field that can be corrected; one is restore.next_action", change.Field)
		}
		change.Was = f.get()
		was, now = append(was, change.Was...), append(now, change.Now...)
	}
	node.Before, node.Result = cmp.Or(node.Before, joined(was), summaryOf(r)), cmp.Or(node.Result, joined(now), node.Correction)
	node.Trigger, node.At = cmp.Or(node.Trigger, string(node.Side)), by.time()
	return &node, nil
}

// after returns a record as a step leaves it.
func after(r Record, event *contracts.EpisodeEvent) Record {
	if event.Act == contracts.EpisodeWrite {
		return r
	}
	r = clone(r)
	r.Memory.Integrity.UpdatedAt = event.At
	switch {
	case event.Confirmation != nil:
		confirm(&r, *event.Confirmation)
	case event.Correction != nil:
		correct(&r, *event.Correction)
	case event.Deprecation != nil:
		r.Heed.Deprecation = event.Deprecation.Reason
		setStatus(&r, contracts.EpisodeDeprecated)
	case event.Act == contracts.EpisodeLock:
		setStatus(&r, contracts.EpisodeStable)
	}
	return r
}

func setStatus(r *Record, status contracts.EpisodeStatus) {
	r.Heed.Status, r.Memory.Status = status, string(status)
}

// reopen forgets the confirmations, which were of something else.
func reopen(r *Record) {
	r.Heed.Confirmed, r.Memory.Integrity.ConfirmedBy = nil, nil
	setStatus(r, contracts.EpisodeDraft)
}

func confirm(r *Record, c contracts.EpisodeConfirmation) {
	if agentOf(r) == "" {
		r.Memory.Subject.ID = c.Agent
	}
	if humanOf(r) == "" {
		r.Memory.Relationship.Human = c.Human
	}
	if !slices.Contains(r.Heed.Confirmed, c.Side) {
		r.Heed.Confirmed = append(r.Heed.Confirmed, c.Side)
		r.Memory.Integrity.ConfirmedBy = append(r.Memory.Integrity.ConfirmedBy, string(c.Side))
	}
	setStatus(r, contracts.EpisodeConfirmed)
}

func correct(r *Record, node contracts.EpisodeCorrection) {
	for _, change := range node.Changes {
		if change.Field == "heed.trigger" {
			r.Heed.Priority = ""
		}
		if node.Side == contracts.EpisodeHuman {
			r.Heed.Inferred = slices.DeleteFunc(r.Heed.Inferred, func(name string) bool { return name == change.Field })
		}
	}
	for _, change := range node.Changes {
		if f, known := correctable(r, change.Field); known {
			f.set(change.Now)
		}
	}
	r.Heed.Priority, r.Heed.Corrections = priorityOf(r), append(r.Heed.Corrections, node)
	reopen(r)
	confirm(r, contracts.EpisodeConfirmation{Side: node.Side})
}
