package gateway

import (
	"cmp"
	"strings"
	"time"
	"unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/secrets"
	"github.com/heed-project/heed/internal/zone"
)

func invalid(format string, args ...any) error {
	return contracts.Problemf(contracts.CodeInvalid, format, args...)
}

func validSize(field, text string, limit int) error {
	if len(text) > limit {
		return contracts.Problemf(contracts.CodeTooLarge, "%s has %d bytes, and the limit is %d KiB", field, len(text), limit>>10)
	}
	return nil
}

func validName(field, name string) error {
	if strings.ContainsFunc(name, unicode.IsControl) {
		return invalid("%s holds a control character", field)
	}
	return nil
}

func validZone(name string) error {
	if _, err := zone.Load(name); err != nil {
		return invalid("tz %.80q is not an IANA time zone, such as Europe/Lisbon", name)
	}
	return nil
}

// validTime keeps out what is surely a slip, and what could not be written again after a date is added to it.
func validTime(field string, t time.Time) error {
	if !t.IsZero() && (t.Year() < 1900 || t.Year() > 2200) {
		return invalid("%s is in the year %d, which is not between 1900 and 2200", field, t.Year())
	}
	if _, offset := t.Zone(); max(offset, -offset) >= 24*60*60 {
		return invalid("%s is a day or more off UTC", field)
	}
	return nil
}

func validScope(scope contracts.Scope) error {
	if len(scope) > 32 {
		return invalid("scope has %d names, and the limit is 32", len(scope))
	}
	for name, value := range scope {
		if name == "" || len(name) > 64 || len(value) > 1000 {
			return invalid("scope %.80q needs a name of 1 to 64 bytes and a value of at most 1,000", name)
		}
		if err := validName("scope", name+value); err != nil {
			return err
		}
	}
	return nil
}

// completeUtterance validates an utterance, fills its defaults and masks its secrets.
func (g *gateway) completeUtterance(u *contracts.Utterance) (masked int, err error) {
	if strings.TrimSpace(u.Text) == "" {
		return 0, invalid("text is empty")
	}
	if strings.HasPrefix(u.ID, "@") || u.ID == "." || u.ID == ".." {
		return 0, invalid("id %q is reserved: ids that start with @ are Heed's own, and dots alone cannot stand in a URL", u.ID)
	}
	err = cmp.Or(validSize("text", u.Text, contracts.MaxUtteranceBytes), validZone(u.Zone), validTime("said_at", u.SaidAt), validScope(u.Scope),
		validName("id", u.ID), validName("speaker", u.Speaker), validName("conversation", u.Conversation))
	if err != nil {
		return 0, err
	}
	u.Role, u.Channel, u.Zone = cmp.Or(u.Role, contracts.RoleUser), cmp.Or(u.Channel, contracts.ChannelTyped), cmp.Or(u.Zone, "UTC")
	u.Speaker = cmp.Or(strings.TrimSpace(u.Speaker), string(u.Role))
	if u.SaidAt.IsZero() {
		u.SaidAt = time.Now().UTC()
	}
	for name, value := range u.Scope {
		if value == "" {
			delete(u.Scope, name)
		}
	}

	said := u.Text
	masked = g.mask(&u.Text, &u.Heading)
	// A claim may quote part of a secret, which no pattern would know, so it takes the masked text's bytes.
	quote := func(fields ...*string) {
		for _, field := range fields {
			if at := strings.Index(said, *field); at >= 0 {
				*field = u.Text[at : at+len(*field)]
			} else {
				g.mask(field)
			}
		}
	}
	for i := range u.Reading {
		claim := &u.Reading[i]
		quote(&claim.Quote, &claim.About, &claim.Condition, &claim.Subject, &claim.When)
		for name, value := range claim.Scope {
			quote(&value)
			claim.Scope[name] = value
		}
		err = cmp.Or(err, validScope(claim.Scope))
	}
	for i := range u.Uncertain {
		quote(&u.Uncertain[i])
	}
	return masked, err
}

func (g *gateway) mask(texts ...*string) (total int) {
	if g.KeepSecrets {
		return 0
	}
	for _, text := range texts {
		if text == nil {
			continue
		}
		masked, count := secrets.Mask(*text)
		*text, total = masked, total+count
	}
	return total
}

func completeSituation(s *contracts.Situation) error {
	if s.Now.IsZero() {
		s.Now = cmp.Or(s.AsOf.Time, time.Now().UTC())
	}
	return cmp.Or(validSize("task", s.Task, contracts.MaxUtteranceBytes), validZone(s.Zone),
		validTime("as_of", s.AsOf.Time), validTime("now", s.Now), validScope(s.Scope))
}

func completeCheck(request *contracts.CheckRequest) error {
	if request.Text == "" && request.Call == nil && request.Plan == nil {
		return invalid("there is nothing to check: send a draft, a tool_call or a plan")
	}
	return cmp.Or(validPlan(request.Plan), validSize("draft", request.Text, contracts.MaxDraftBytes), completeSituation(&request.Situation))
}

func validPlan(plan *contracts.Plan) error {
	if plan == nil {
		return nil
	}
	for _, step := range plan.Steps {
		if err := cmp.Or(validTime("a step's start", step.Start), validTime("a step's end", step.End)); err != nil {
			return err
		}
	}
	return nil
}

func validEdit(edit *contracts.TagEdit) error {
	if edit == nil {
		return nil
	}
	if v := edit.Validity; v != nil {
		for _, day := range v.Weekdays {
			if day < time.Sunday || day > time.Saturday {
				return invalid("weekday %d is not between 0 and 6", day)
			}
		}
		if err := cmp.Or(validZone(v.Zone), validTime("from", v.From), validTime("until", v.Until)); err != nil {
			return err
		}
	}
	return validScope(edit.Scope)
}
