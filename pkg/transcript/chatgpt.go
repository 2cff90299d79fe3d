package transcript

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// gptNode is a message in a conversation's tree, in which each edit and regeneration is a branch.
type gptNode struct {
	Parent  string `json:"parent"`
	Message *struct {
		Author    struct{ Role string } `json:"author"`
		Created   stamp                 `json:"create_time"`
		Recipient string                `json:"recipient"`
		Content   struct {
			Type         string `json:"content_type"`
			Parts        blocks `json:"parts"`
			Profile      string `json:"user_profile"`
			Instructions string `json:"user_instructions"`
		} `json:"content"`
		Metadata struct {
			Hidden bool `json:"is_visually_hidden_from_conversation"`
			Custom struct {
				AboutUser  string `json:"about_user_message"`
				AboutModel string `json:"about_model_message"`
			} `json:"user_context_message_data"`
		} `json:"metadata"`
	} `json:"message"`
}

// gptTurn is what is kept of a node until the conversation's last one is known.
type gptTurn struct {
	parent  string
	message *message
	// custom holds the person's custom instructions.
	custom []string
}

func (n *gptNode) turn(id string) gptTurn {
	turn, m := gptTurn{parent: n.Parent}, n.Message
	if m == nil {
		return turn
	}
	role := m.Author.Role
	spoken := slices.Contains([]string{"", "text", "multimodal_text"}, keyword(m.Content.Type))
	if !spoken || m.Metadata.Hidden || keyword(cmp.Or(m.Recipient, "all")) != "all" {
		role = "tool"
	}
	turn.message = new(newMessage(id, role, m.Content.Parts, m.Created))
	turn.custom = []string{
		cmp.Or(m.Metadata.Custom.AboutUser, insideFence(m.Content.Profile)),
		cmp.Or(m.Metadata.Custom.AboutModel, insideFence(m.Content.Instructions)),
	}
	return turn
}

// insideFence takes the person's words out of the preamble that ChatGPT wraps them in.
func insideFence(text string) string {
	if first, last := strings.Index(text, "```"), strings.LastIndex(text, "```"); first+3 <= last {
		return text[first+3 : last]
	}
	return text
}

func (b *builder) chatGPT(w *walker) (member func(string) error, finish func() error) {
	var (
		id, current, last string
		began             stamp
		turns             map[string]gptTurn
	)
	member = func(name string) error {
		switch name {
		case "id", "conversation_id":
			return tolerant(w.Decode(&id))
		case "current_node":
			return tolerant(w.Decode(&current))
		case "create_time":
			return w.Decode(&began)
		case "mapping":
			turns = map[string]gptTurn{}
			return w.each(func(key string) error {
				var node gptNode
				err := tolerant(w.Decode(&node))
				turns[key], last = node.turn(key), key
				return err
			})
		}
		return w.skip()
	}
	return member, func() error {
		if turns == nil {
			return errors.New(`it has no "mapping", so it is not ChatGPT's`)
		}
		if _, found := turns[current]; !found {
			current = last
		}
		return b.gptBranch(cmp.Or(id, current), began, turns, current)
	}
}

// gptBranch adds the branch that was on the person's screen.
func (b *builder) gptBranch(id string, began stamp, turns map[string]gptTurn, leaf string) error {
	var messages []message
	at, err := began.when()
	for turn, found := turns[leaf]; found && err == nil; turn, found = turns[leaf] {
		delete(turns, leaf) // so that a loop of parents ends
		if leaf = turn.parent; turn.message != nil {
			turn.message.key = id + turn.message.key
			messages = append(messages, *turn.message)
		}
		// Custom instructions stand in every conversation, and are addressed to all.
		for _, text := range turn.custom {
			text = strings.TrimSpace(lineEnds.Replace(text))
			if id := b.id("f-", "", text); text != "" && b.unique(id) == id {
				b.add(contracts.Utterance{ID: id, Text: text, Role: contracts.RoleUser, SaidAt: at})
			}
		}
	}
	for _, turn := range turns {
		if turn.message != nil {
			b.Skipped["turn of an abandoned branch"]++
		}
	}
	slices.Reverse(messages)
	return b.thread(id).all(began, messages)
}
