package hook

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/secrets"
	"github.com/heed-project/heed/internal/spool"
	"github.com/heed-project/heed/pkg/client"
)

// toldUnchecked is the key of the warning that tool calls pass unchecked.
const toldUnchecked = "unchecked"

func (r *run) prompt(ctx context.Context) error {
	words, from := wordsOf(r.event.Prompt)
	if from == fromHeed || words == "" {
		return nil
	}
	if r.event.AgentID != "" {
		// The agent that delegates wrote it, and the one that reads it has had its briefing.
		return r.record(ctx, r.utterance(contracts.RoleTool, words))
	}
	said := r.utterance(contracts.RoleUser, words)
	if from == fromMachine {
		said = r.utterance(contracts.RoleTool, words)
	}
	r.state.Prompt, r.state.SentBack, r.state.Faults = said.ID, 0, nil
	delete(r.state.Told, toldUnchecked)
	if r.compactedUnannounced() {
		r.state.Seen, r.state.Compacted = nil, true
	}
	if verb, id := orderIn(words); verb != "" {
		r.state.Prompt = ""
		return r.obey(ctx, verb, id, said.ID)
	}
	if len(words) > contracts.MaxUtteranceBytes {
		r.notify("Heed did not record this prompt: it is over %d KiB. Say any rule in it again by itself.", contracts.MaxUtteranceBytes>>10)
		return r.brief(ctx, "")
	}
	if err := r.record(ctx, said); err != nil {
		return err
	}
	if from == fromPerson {
		r.askForFrame()
	}
	if err := r.brief(ctx, words); err != nil {
		return err
	}
	return r.announce(ctx)
}

// utterance has the same id for an event that arrives twice, and another when the words are said again.
func (r *run) utterance(role contracts.Role, text string) contracts.Utterance {
	masked, _ := secrets.Mask(text)
	turn := cmp.Or(r.event.turn(), strconv.Itoa(r.state.Answers))
	return contracts.Utterance{
		ID: "h-" + digest(r.event.conversation(), turn, string(role), masked), Text: text, Role: role,
		Conversation: r.event.conversation(), SaidAt: time.Now().UTC(), Zone: r.Zone,
	}
}

// record sends the words after all that waits before them, or else spools them.
func (r *run) record(ctx context.Context, said contracts.Utterance) error {
	if len(said.Text) > contracts.MaxUtteranceBytes {
		return nil // only the person's words bind, and prompt has told them
	}
	err := r.catchUp(ctx, false)
	if err == nil {
		_, err = r.ledger.Say(ctx, said)
	}
	if err == nil || spool.Refused(err) {
		return err
	}
	switch failure := spool.In(r.Data, r.Space).Add(said); {
	case said.Role != contracts.RoleUser:
	case failure != nil:
		r.notify("Heed could not keep your words for later: %v", failure)
	default:
		r.notify("Heed has kept your words, and records them when it is back.")
	}
	return err
}

// announce tells the person, in one line, of the lasting rules that their words have made.
func (r *run) announce(ctx context.Context) error {
	if r.state.Behind {
		return nil // the list would wait for the reader, so the next prompt does it
	}
	var rules, ids []string
	request := contracts.ItemsRequest{Conversation: r.event.conversation()}
	for page, err := range client.Pages(ctx, r.ledger.Items, request) {
		if err != nil {
			return err
		}
		for _, it := range page.Items {
			if it.Life == contracts.LifeLasting && it.Kind != contracts.KindFact && once(&r.state.Told, it.ID) {
				rules, ids = append(rules, fmt.Sprintf("%s (%s)", quoted(it.Quote, 100), it.ID)), append(ids, it.ID)
			}
		}
	}
	const most = 3
	switch {
	case len(rules) == 1:
		r.notify("Heed will remember %s. To undo, type `heed drop %s`.", rules[0], ids[0])
	case len(rules) > most:
		r.notify("Heed will remember %s and %d more; see `heed items`. To undo one, type `heed drop ID`.", strings.Join(rules[:most], ", "), len(rules)-most)
	case len(rules) > 1:
		r.notify("Heed will remember %s. To undo one, type `heed drop ID`.", strings.Join(rules, ", "))
	}
	return nil
}
