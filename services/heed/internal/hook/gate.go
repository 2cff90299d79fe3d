package hook

import (
	"cmp"
	"context"
	"fmt"

	"github.com/heed-project/heed/contracts"
)

// gate rules on a tool call.
func (r *run) gate(ctx context.Context) error {
	if r.event.ToolName == "invoke_agent" {
		return r.briefInArguments(ctx)
	}
	if r.event.AgentID != "" && r.callsFitting() {
		r.reply.decision, r.reply.reason = deny, "Only the agent that talks to the person can run a fitting. Report what is unclear to it."
		return nil
	}
	if r.event.ToolName == "" || bookkeeping(r.event.ToolName) {
		return nil
	}
	r.state.Order = ""
	act := r.place.actionOf(&r.event)
	if command, _ := act.call.Arguments["command"].(string); loosening().MatchString(command) {
		r.reply.decision, r.reply.reason = deny, "This would speak for the person or lift a rule of Heed's, which is for them to do. They can type the command as a prompt."
		if r.host.asks {
			r.reply.decision = ask
		}
	}
	if err := r.catchUp(ctx, false); err != nil {
		return err
	}
	request := contracts.GateRequest{Situation: r.situation(ctx, ""), Draft: contracts.Draft{Call: &act.call}, Irreversible: new(false)}
	if act.file != "" && act.file != "." {
		request.Scope = contracts.Scope{contracts.ScopePath: act.file}
	}
	ruling, err := r.ledger.Gate(ctx, request)
	if err != nil {
		return err
	}
	if act.clipped && ruling.Ruling != contracts.RulingDeny {
		r.notify("Heed checked only the first %d KiB of this call.", maxArgumentBytes>>10)
	}
	r.follow(ruling)
	return nil
}

// callsFitting reports whether a tool call starts or answers a fitting.
func (r *run) callsFitting() bool {
	command, _ := r.place.actionOf(&r.event).call.Arguments["command"].(string)
	return fitting().MatchString(r.event.ToolName) || fitting().MatchString(command)
}

func (r *run) follow(ruling contracts.GateResponse) {
	why := cmp.Or(r.cite(ruling.Results), clip(ruling.Reason, 400))
	switch {
	case ruling.Ruling == contracts.RulingAllow:
	case ruling.Ground == contracts.GroundUnread:
		r.mentionUnread(ruling.Unread)
	case ruling.Ruling == contracts.RulingDeny && len(ruling.Results) > 0:
		r.reply.decision = deny
		r.reply.reason = lines("Heed blocked this call. It breaks:", why, waysOut(ruling.Results[0].Item.ID))
	case ruling.Ruling == contracts.RulingDeny:
		r.reply.decision, r.reply.reason = deny, "Heed blocked this call: "+why
	case ruling.Ground == contracts.GroundUnconfirmed:
		r.putToPerson(lines("Heed asks: this call may break a rule that is unconfirmed or under question.", why))
	default:
		r.putToPerson("Heed asks: " + clip(ruling.Reason, 400))
	}
}

// putToPerson never denies. Where the host cannot ask, the call goes ahead, and both are told of the doubt.
func (r *run) putToPerson(doubt string) {
	if r.host.asks {
		r.reply.decision, r.reply.reason = ask, doubt
		return
	}
	r.reply.notices = append(r.reply.notices, lines(doubt, fmt.Sprintf("%s cannot ask, so the call goes ahead.", r.host.Title)))
	r.reply.context = lines(doubt, "The person has not been asked whether it holds.")
}

func (r *run) mentionUnread(unread []contracts.Unread) {
	if len(unread) == 0 && once(&r.state.Told, "behind") {
		r.notify("Heed is still reading, so calls are checked without the newest words.")
	}
	var fresh []contracts.Unread
	for _, words := range unread {
		if once(&r.state.Told, "unread "+words.Utterance) {
			fresh = append(fresh, words)
		}
	}
	if len(fresh) > 0 {
		r.notify("Heed has not read %s, so calls are not checked against those words.", quoted(fresh[len(fresh)-1].Text, 100))
	}
}
