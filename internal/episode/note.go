package episode

import "github.com/heed-project/heed/contracts"

// Note is an episode in the few fields that a command line or a tool call gives.
type Note struct {
	Agent, Human, Trigger    string
	Lesson, Words, Why, Next string
}

// Record returns the note as a draft.
func (n Note) Record() (r Record) {
	m := &r.Memory
	m.Subject.ID, m.Relationship.Human = n.Agent, n.Human
	m.Shared.Event, m.Shared.Understanding = n.Lesson, n.Lesson
	m.Human.Expression, m.History.Why, m.Restore.Next = n.Words, n.Why, n.Next
	if r.Heed.Trigger = contracts.EpisodeTrigger(n.Trigger); n.Next != "" || n.Trigger == "unfinished" {
		m.Restore.Position = n.Lesson
	}
	return r
}
