package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
)

const spacePath = "/v1/spaces/{space}"

// leading names the fields that a method takes by position, after those of its path.
var leading = map[string][]string{
	"say": {"text"}, "read": {"text"}, "apply": {"task"}, "check": {"draft"}, "gate": {"draft"}, "observe": {"name", "value"},
	"submit": {"name"}, "decide": {"question", "choice"}, "correct": {"action", "target"}, "answer": {"option"}, "create-key": {"name"},
}

// unrepeatable are the writes in a space that Idempotency-Key does not cover.
var unrepeatable = []string{"link", "promote", "reread"}

// api is what the clients are generated from.
type api struct {
	schemas    map[string]*schema
	operations []operation
}

type operation struct {
	id, method, path, summary string
	inSpace, repeatable       bool
	// hasBody is set where the body is an object whose fields are among the arguments.
	hasBody   bool
	arguments []argument
	// answer is nil where the answer is not JSON, and the method returns its text.
	answer *schema
	// rows is the field of the answer that holds a page's rows.
	rows string
}

type argument struct {
	name, wire string
	// place is path, query, header, field (of the body) or body (the whole of it).
	place                string
	schema               *schema
	required, positional bool
}

type content struct {
	Content map[string]struct{ Schema *schema }
}

type describedOperation struct {
	OperationID, Summary string
	Role                 contracts.Access `json:"x-heed-role"`
	Parameters           []struct {
		Name, In string
		Required bool
		Schema   *schema
	}
	RequestBody *content
	Responses   map[string]content
}

func readAPI(openAPI []byte) (api, error) {
	var document struct {
		Paths      map[string]map[string]describedOperation
		Components struct{ Schemas map[string]*schema }
	}
	if err := json.Unmarshal(openAPI, &document); err != nil {
		return api{}, err
	}
	a := api{schemas: document.Components.Schemas}
	var faults []error
	for path, methods := range document.Paths {
		for method, described := range methods {
			if described.OperationID == "events" {
				continue // each client has follow, which also resumes
			}
			op, err := a.readOperation(strings.ToUpper(method), path, described)
			a.operations, faults = append(a.operations, op), append(faults, err)
		}
	}
	slices.SortFunc(a.operations, func(x, y operation) int { return cmp.Compare(x.id, y.id) })
	return a, errors.Join(faults...)
}

func (a api) readOperation(method, path string, described describedOperation) (operation, error) {
	op := operation{id: described.OperationID, method: method, path: path, inSpace: strings.HasPrefix(path, spacePath)}
	op.summary = strings.TrimSpace(fmt.Sprintf("%s %s, with the role %s. %s", method, path, described.Role, described.Summary))
	keyed := op.inSpace && described.Role != contracts.AccessAdmin && !slices.Contains(unrepeatable, op.id)
	op.repeatable = method != "POST" || described.Role == contracts.AccessRead || keyed

	for _, p := range described.Parameters {
		if p.Name != "space" || p.In != "path" || !op.inSpace {
			op.add(argument{wire: p.Name, place: p.In, schema: p.Schema, required: p.Required, positional: p.In == "path"})
		}
	}
	if described.RequestBody != nil {
		body := described.RequestBody.Content["application/json"].Schema
		if body == nil {
			return op, fmt.Errorf("%s %s takes a body that is not JSON, which the clients cannot send", method, path)
		}
		a.readBody(&op, body)
	}
	for _, status := range sorted(described.Responses) {
		if strings.HasPrefix(status, "2") && op.answer == nil {
			op.answer = described.Responses[status].Content["application/json"].Schema
		}
	}
	op.rows = a.rowsOf(op)
	return op, nil
}

func (a api) readBody(op *operation, body *schema) {
	object := a.schemas[body.name()]
	if op.hasBody = object != nil; !op.hasBody {
		op.add(argument{wire: "body", place: "body", schema: body, required: true})
		return
	}
	first := leading[op.id]
	rest := slices.DeleteFunc(sorted(object.Properties), func(name string) bool { return slices.Contains(first, name) })
	for _, name := range slices.Concat(first, rest) {
		if field := object.Properties[name]; field != nil && !field.ReadOnly {
			op.add(argument{wire: name, place: "field", schema: field, required: object.requires(name), positional: slices.Contains(first, name)})
		}
	}
}

// add names an argument. Where the name is taken, its place goes before it.
func (op *operation) add(arg argument) {
	arg.name = snake(arg.wire)
	if slices.ContainsFunc(op.arguments, func(other argument) bool { return other.name == arg.name }) {
		arg.name = arg.place + "_" + arg.name
	}
	op.arguments = append(op.arguments, arg)
}

// rowsOf knows a paged list by its after, its next, and the one list that its answer always has.
func (a api) rowsOf(op operation) string {
	if op.answer == nil || !slices.ContainsFunc(op.arguments, func(arg argument) bool { return arg.place == "query" && arg.wire == "after" }) {
		return ""
	}
	page := a.schemas[op.answer.name()]
	if page == nil || page.Properties["next"] == nil {
		return ""
	}
	if lists := page.requiredLists(); len(lists) == 1 {
		return lists[0]
	}
	return ""
}

func (a api) row(op operation) *schema { return a.schemas[op.answer.name()].Properties[op.rows].Items }

func (s *schema) requiredLists() []string {
	return slices.DeleteFunc(slices.Clone(s.Required), func(name string) bool { return !s.Properties[name].is("array") })
}

// listFields are the names under which Go may send null for an empty list.
func (a api) listFields() []string {
	names := map[string]bool{}
	for _, s := range a.schemas {
		for _, name := range s.requiredLists() {
			names[name] = true
		}
	}
	return sorted(names)
}

// within returns the operations under a space, or the others.
func (a api) within(space bool) []operation {
	return slices.DeleteFunc(slices.Clone(a.operations), func(op operation) bool { return op.inSpace != space })
}

func (op operation) where(keep func(argument) bool) []argument {
	return slices.DeleteFunc(slices.Clone(op.arguments), func(arg argument) bool { return !keep(arg) })
}

func snake(name string) string {
	return strings.NewReplacer("-", "_", ".", "_").Replace(strings.ToLower(name))
}

func camel(name string) string {
	parts := strings.Split(snake(name), "_")
	for i := 1; i < len(parts); i++ {
		parts[i] = strings.ToUpper(parts[i][:1]) + parts[i][1:]
	}
	return strings.Join(parts, "")
}
