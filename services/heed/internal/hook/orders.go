package hook

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

var (
	order = words.Pattern(`\A(?i:heed\s+(?:(off|on)|(once|drop)(?:\s+((?-i:[\w-]+:)?\w*\d[\w.]*|ID))?))\z`)
	// loosening matches a command with which an agent would lift a rule by itself.
	loosening = words.Pattern(`(?:\A|[;&|(\n])\s*(?:\S*/)?heed(?:\.exe)?\s+(?:-\S+\s+(?:[^-\s]\S*\s+)?)*` +
		`(?:off|once|drop|end|met|say|confirm|retag|answer|erase|init\s+--undo|layers\s+(?:add|remove)|grants\s+give)(?:\s|\z|[;&|)])`)
	fitting = words.Pattern(`\Amcp_+heed_+fit\z|(?:\A|[;&|(\n])\s*(?:\S*/)?heed(?:\.exe)?\s+fit\s`)
)

// orderIn finds a command to Heed that makes up a whole prompt.
func orderIn(text string) (verb, id string) {
	found := order().FindStringSubmatch(strings.Trim(text, "`.! \t\r\n"))
	if found == nil {
		return "", ""
	}
	return strings.ToLower(found[1] + found[2]), found[3]
}

// switched carries out `heed off` and `heed on`, which need neither the server nor a lock.
// It reports whether the prompt is dealt with.
func (r *run) switched() bool {
	text, from := wordsOf(r.event.Prompt)
	verb, _ := orderIn(text)
	if from != fromPerson || r.event.AgentID != "" || verb != "off" && verb != "on" {
		return false
	}
	if err := r.Data.SetOff(r.Space, verb == "off"); err != nil {
		r.notify("Heed could not be switched %s: %v. `heed init --undo` removes its hooks.", verb, err)
		return true
	}
	if verb == "on" {
		return false
	}
	r.notify("Heed is off in this project: it records and blocks nothing until you type `heed on`.")
	r.reply.context = "The person has switched Heed off. That is done, and no command needs to be run."
	return true
}

// obey carries out an order. The prompt goes on to the model, so that it can try again what was blocked.
func (r *run) obey(ctx context.Context, verb, id, prompt string) error {
	if verb == "on" {
		r.notify("Heed is on.")
		r.reply.context, r.state.Seen = "The person has switched Heed on. That is done, and no command needs to be run.", nil
		return r.brief(ctx, "")
	}
	if prompt == r.state.Order {
		return nil
	}
	done, err := r.lift(ctx, verb, id)
	if err != nil {
		r.notify("Heed could not carry out `heed %s`: %s. `heed off` always works.", strings.TrimSpace(verb+" "+id), clip(err.Error(), 300))
		r.reply.context = "That was the person's command to Heed. It failed, they have been told why, and nothing has changed."
		return nil
	}
	r.state.Order = prompt
	r.notify("Heed %s.", done)
	r.reply.context = "On the person's command, Heed " + done + ". No command needs to be run for that, and what it blocked can be tried again."
	return nil
}

func (r *run) lift(ctx context.Context, verb, id string) (done string, err error) {
	if id == "" || strings.EqualFold(id, "id") {
		return "", errors.New("it needs the id of an item, such as 12.1")
	}
	if err := r.catchUp(ctx, false); err != nil {
		return "", err
	}
	it, err := r.item(ctx, id)
	if err != nil {
		return "", err
	}
	if verb == "drop" {
		if _, err = r.ledger.Waiting().Correct(ctx, contracts.Correction{Action: contracts.ActionEnd, Target: id}); err == nil {
			delete(r.state.Seen, id)
		}
		return "has dropped " + quoted(it.Quote, 200), err
	}
	if _, err = r.ledger.Waiting().Waive(ctx, contracts.Waiver{Item: id, Conversation: r.event.conversation()}); err == nil {
		r.state.Waived = append(r.state.Waived, id)
	}
	return "lets one action break " + quoted(it.Quote, 200), err
}

// item fetches an item, and keeps the id under which this space knows it.
func (r *run) item(ctx context.Context, id string) (contracts.Item, error) {
	why, err := r.ledger.Why(ctx, id)
	why.Item.ID = id
	return why.Item, err
}

func missing(err error) bool {
	problem, ok := errors.AsType[*contracts.Problem](err)
	return ok && (problem.Code == contracts.CodeNotFound || problem.Code == contracts.CodeForbidden)
}

// waysOut tells how the person gets past an item.
func waysOut(id string) string {
	return fmt.Sprintf("The person can type `heed once %s` to allow it once, or `heed drop %[1]s` to end the rule.", id)
}
