package verify

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Declared is the exceptions that a caller declares.
type Declared struct {
	// Reasons is by the name of a gate, or of a tier for all its gates.
	Reasons map[string]string
	// By is the person who answers for them.
	By string
}

func names(name string, gate *Gate) bool {
	return name == gate.Name || gate.Command != "" && strings.HasPrefix(gate.Name, name+"/")
}

// vet refuses an exception with no reason, or for a gate that the change does not have.
func (d Declared) vet(gates []Gate) error {
	known := []string{}
	for _, gate := range gates {
		known = append(known, gate.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(d.Reasons)) {
		if !slices.ContainsFunc(gates, func(gate Gate) bool { return names(name, &gate) }) {
			return fmt.Errorf("this change has no gate %q; its gates are [%s]", name, strings.Join(known, ", "))
		}
		if strings.TrimSpace(d.Reasons[name]) == "" {
			return fmt.Errorf("the exception for %s needs a reason", name)
		}
	}
	return nil
}

func (d Declared) reasonFor(gate *Gate) string {
	reason := ""
	for _, name := range slices.Sorted(maps.Keys(d.Reasons)) { // a gate's own name comes after its tier's
		if names(name, gate) {
			reason = strings.TrimSpace(d.Reasons[name])
		}
	}
	return reason
}

// except applies to a gate that has not passed the exception that is declared now, or was before for the same content.
func (s shelf) except(gate *Gate, declared Declared, record bool) error {
	if gate.Status == Pass {
		return nil
	}
	exception := &Exception{Reason: declared.reasonFor(gate), By: strings.TrimSpace(declared.By), At: time.Now().UTC()}
	name := keyOf(gate.Name, gate.Receipt) + exceptionEnding
	instead := ""
	if gate.Status != Due {
		instead = fmt.Sprintf(" (in place of %s: %s)", gate.Status, gate.Detail)
	}
	switch {
	case exception.Reason == "":
		if exception = new(Exception); !s.load(name, exception) || exception.By == "" || exception.Reason == "" {
			return nil
		}
	case exception.By == "":
		gate.Status, gate.NeedsPerson, gate.Detail = Error, true, "its exception needs a named person: add --by NAME"+instead
		return nil
	case record:
		if err := s.save(name, exception); err != nil {
			return fmt.Errorf("record the exception: %w", err)
		}
	}
	gate.Status, gate.Detail, gate.Exception, gate.NeedsPerson = Skip, exception.By+": "+exception.Reason+instead, exception, false
	return nil
}

// recall gives a gate the outcome of its last run on the same content, or else Due.
func (s shelf) recall(gate *Gate) {
	var last run
	if !s.load(gate.Receipt+runEnding, &last) || !slices.Contains([]Status{Pass, Fail, Error}, last.Status) {
		gate.Status, gate.Detail = Due, "it has not run on this content"
		return
	}
	gate.Status, gate.Detail, gate.Reused, gate.Log = last.Status, last.Detail, true, s.path(gate.Receipt+logEnding)
}
