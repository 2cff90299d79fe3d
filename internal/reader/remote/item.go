package remote

import (
	"strconv"

	"github.com/heed-project/heed/contracts"
)

// item is what an LLM is shown of a contracts.Item.
type item struct {
	Quote     string             `json:"quote"`
	InReplyTo string             `json:"in_reply_to,omitempty"`
	Speaker   string             `json:"speaker,omitempty"`
	Kind      contracts.Kind     `json:"kind,omitempty"`
	Strength  contracts.Strength `json:"strength,omitempty"`
	Subject   string             `json:"subject,omitempty"`
	About     string             `json:"about,omitempty"`
	Scope     contracts.Scope    `json:"scope,omitempty"`
	Condition string             `json:"condition,omitempty"`
	When      string             `json:"when,omitempty"`
}

func show(it *contracts.Item) item {
	return item{
		Quote: it.Quote, InReplyTo: it.InReplyTo, Speaker: it.Source.Speaker, Kind: it.Kind, Strength: it.Strength,
		Subject: it.Subject, About: it.About, Scope: it.Scope, Condition: it.Condition, When: it.Validity.Words,
	}
}

// number names an item by its place. As a required field of the answer, it can be neither skipped nor invented.
func number(index int) string { return strconv.Itoa(index + 1) }
