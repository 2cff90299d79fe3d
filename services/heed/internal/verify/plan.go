package verify

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// heedsOwn stands for the tier in the name of a gate that is not a command.
const heedsOwn = "heed"

// Status is how a gate stands.
type Status string

// The statuses. Only a plan has Due.
const (
	Pass  Status = "PASS"
	Skip  Status = "SKIP"
	Fail  Status = "FAIL"
	Error Status = "ERROR"
	Due   Status = "RUN"
)

// Gate is one thing that a change must get past.
type Gate struct {
	Name    string `json:"name"`
	Status  Status `json:"status"`
	Detail  string `json:"detail,omitempty"`
	Command string `json:"command,omitempty"`
	// Because is the changed paths that call for it.
	Because []string `json:"because,omitempty"`
	// Receipt is a hash of the command and of the content of the files covered.
	Receipt string `json:"receipt,omitempty"`
	Reused  bool   `json:"reused,omitempty"`
	// Log is the file with the command's output.
	Log       string     `json:"log,omitempty"`
	Exception *Exception `json:"exception,omitempty"`
	// NeedsPerson marks a gate that waits for a named person's exception.
	NeedsPerson bool `json:"needs_person,omitempty"`

	timeout time.Duration
	covers  func(path string) bool
}

// Files maps each path to its mode and the hash of its content, as git has them.
type Files map[string]string

// changedSince returns the paths that were added, changed or removed, in order.
func (f Files) changedSince(before Files) (changed []string) {
	for path, content := range f {
		if before[path] != content {
			changed = append(changed, path)
		}
	}
	for path := range before {
		if f[path] == "" {
			changed = append(changed, path)
		}
	}
	slices.Sort(changed)
	return changed
}

// plan returns the gates that the changed paths call for, or with all, every gate; and the changed paths that no tier takes.
func plan(tiers []Tier, files Files, changed []string, all bool) (gates []Gate, untiered []string) {
	takes := func(t *Tier, path string) bool {
		if matches(t.Paths, path) {
			return true
		}
		return t.Default && !slices.ContainsFunc(tiers, func(other Tier) bool { return matches(other.Paths, path) })
	}
	untiered = slices.Clone(changed)
	for i := range tiers {
		tier := &tiers[i]
		untiered = slices.DeleteFunc(untiered, func(path string) bool { return takes(tier, path) })
		because := slices.DeleteFunc(slices.Clone(changed), func(path string) bool { return !takes(tier, path) })
		if len(because) == 0 && !all {
			continue
		}
		covers := func(path string) bool { return takes(tier, path) || matches(tier.Covers, path) }
		var covered []string
		for _, path := range slices.Sorted(maps.Keys(files)) {
			if covers(path) {
				covered = append(covered, path, files[path])
			}
		}
		content := keyOf(covered...)
		for _, command := range tier.Commands {
			gates = append(gates, Gate{
				Name: tier.Name + "/" + command.Name, Command: command.Script, Because: because,
				Receipt: keyOf(command.Script, content), timeout: tier.Timeout, covers: covers,
			})
		}
	}
	return gates, untiered
}

func keyOf(parts ...string) string {
	digest := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return fmt.Sprintf("%x", digest[:16])
}

// Some names the first few of some paths.
func Some(paths []string) string {
	const shown = 3
	if len(paths) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(paths[:shown], ", "), len(paths)-shown)
	}
	return strings.Join(paths, ", ")
}

// Report is how a change stands to its gates.
type Report struct {
	// Commit is empty for the work tree.
	Commit string `json:"commit,omitempty"`
	// Base is the commit that it was compared with, if there is one.
	Base  string `json:"base,omitempty"`
	Gates []Gate `json:"gates"`
	// Untiered is the changed paths that no tier takes.
	Untiered []string `json:"untiered,omitempty"`
	Trailer  string   `json:"trailer,omitempty"`
}

// trailer says how each command came out, on one line.
func trailer(gates []Gate) string {
	var parts []string
	for _, gate := range gates {
		if gate.Command == "" {
			continue
		}
		part := gate.Name + " " + string(gate.Status)
		if gate.Status == Skip {
			part += fmt.Sprintf(" (%s: %s)", gate.Exception.By, gate.Exception.Reason)
		}
		parts = append(parts, strings.Join(strings.Fields(part), " "))
	}
	if len(parts) == 0 {
		return "Tested: nothing (no command applies)"
	}
	return "Tested: " + strings.Join(parts, ", ")
}
