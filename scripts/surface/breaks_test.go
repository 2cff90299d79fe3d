package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
	"testing/fstest"
)

// What the guard makes of a change.
const (
	same     = "same"
	addition = "addition"
	breaking = "break"
)

// edit replaces some text in a source.
type edit struct{ name, old, new, want string }

func tryEdits(t *testing.T, source string, read func(source string) (surface, error), edits []edit) {
	t.Helper()
	recorded, err := read(source)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range edits {
		present, err := read(strings.Replace(source, e.old, e.new, 1))
		if err != nil || !strings.Contains(source, e.old) {
			t.Fatalf("%s: the edit does not fit: %v", e.name, err)
		}
		got := same
		breaks, unrecorded := compare(recorded, present)
		if len(breaks) > 0 {
			got = breaking
		} else if len(unrecorded) > 0 {
			got = addition
		}
		if got != e.want {
			t.Errorf("%s: got %s, want %s; breaks %q, unrecorded %q", e.name, got, e.want, breaks, unrecorded)
		}
	}
}

func TestChangesToGo(t *testing.T) {
	const source = `package shop
const Limit = 5
var Default Cart
type Cart struct {
	Size int "json:\"size\" doc:\"Lines.\""
	inner
}
type inner struct{ Owner string }
type Sink interface{ Put(line string) }
func (c Cart) Total(tax bool) int { return 0 }
func Each[T any](visit func(line T), more ...T) {}
func helper() {}`
	tryEdits(t, source, func(source string) (surface, error) {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "shop.go", source, 0)
		if err != nil {
			return nil, err
		}
		pkg, err := new(types.Config).Check("shop", files, []*ast.File{file}, nil)
		return ofPackages([]*types.Package{pkg}), err
	}, []edit{
		{"a constant's value", "= 5", "= 6", breaking},
		{"a variable's type", "Default Cart", "Default *Cart", breaking},
		{"a field's type", "Size int", "Size int64", breaking},
		{"a field's name on the wire", `\"size\"`, `\"count\"`, breaking},
		{"a promoted field", "Owner string", "owner string", breaking},
		{"a method more in an interface", "Put(line string)", "Put(line string); Close()", breaking},
		{"an interface's signature", "Put(line string)", "Put(line []byte)", breaking},
		{"a method's parameters", "tax bool", "tax, round bool", breaking},
		{"a pointer receiver", "(c Cart)", "(c *Cart)", breaking},
		{"a function's name", "func Each", "func Every", breaking},
		{"a constraint", "T any", "T comparable", breaking},
		{"a variadic", "...T", "[]T", breaking},
		{"a new field", "\tinner\n", "\tinner\nNote string\n", addition},
		{"a new function", "func helper", "func Helper", addition},
		{"a parameter's name", "tax bool", "taxed bool", same},
		{"a callback's parameter name", "func(line T)", "func(item T)", same},
		{"a field's doc", "Lines.", "Rows.", same},
		{"an unexported name", "func helper", "func assistant", same},
	})
}

func TestChangesToRoutes(t *testing.T) {
	const source = `{"paths": {"/orders": {"post": {"operationId": "order", "x-heed-role": "agent",
		"parameters": [{"name": "wait", "in": "query", "schema": {"type": "boolean"}}],
		"requestBody": {"required": true, "content": {"application/json": {"schema": {"$ref": "#/Order"}}}},
		"responses": {"200": {"content": {"application/json": {"schema": {"$ref": "#/Slip"}}}}}}}},
	"components": {"schemas": {
		"Order": {"required": ["dish"], "properties": {"dish": {"type": "string", "maxLength": 50}, "note": {"type": "string"},
			"count": {"type": "integer", "minimum": 1}, "size": {"type": "string", "enum": ["small", "large"]}}},
		"Table": {"required": ["seats"], "properties": {"seats": {"type": "integer"}}},
		"Slip": {"required": ["id"], "properties": {"id": {"type": "string"}, "lines": {"type": "array", "items": {"$ref": "#/Line"}}}},
		"Line": {"properties": {"price": {"type": "number", "description": "Gross."}}}}}}`
	tryEdits(t, source, func(source string) (surface, error) { return ofOpenAPI([]byte(source)) }, []edit{
		{"the path", "/orders", "/order", breaking},
		{"the method", `"post"`, `"put"`, breaking},
		{"the operation's name", `"order"`, `"place"`, breaking},
		{"a higher role", `"agent"`, `"person"`, breaking},
		{"a parameter's name", `"wait"`, `"block"`, breaking},
		{"a new required parameter", `"parameters": [`, `"parameters": [{"name": "key", "in": "header", "required": true, "schema": {}}, `, breaking},
		{"a field that becomes required", `["dish"]`, `["dish", "note"]`, breaking},
		{"a new required field", `["dish"], "properties": {`, `["dish", "day"], "properties": {"day": {}, `, breaking},
		{"an enum's value", `"small", `, ``, breaking},
		{"a string that becomes an enum", `"note": {`, `"note": {"enum": ["none"], `, breaking},
		{"a lower maximum", `50`, `40`, breaking},
		{"a higher minimum", `"minimum": 1`, `"minimum": 2`, breaking},
		{"a new limit", `"note": {`, `"note": {"maxLength": 9, `, breaking},
		{"an answer's field that becomes optional", `["id"]`, `[]`, breaking},
		{"a type deep in an answer", `"number"`, `"string"`, breaking},
		{"the status", `"200"`, `"201"`, breaking},
		{"a lower role", `"agent"`, `"read"`, addition},
		{"a field that becomes optional", `["dish"]`, `[]`, addition},
		{"an optional field with required parts", `"note": {`, `"table": {"$ref": "#/Table"}, "note": {`, addition},
		{"an enum's new value", `"small"`, `"tiny", "small"`, addition},
		{"a higher maximum", `50`, `60`, addition},
		{"a new field that every answer has", `["id"], "properties": {`, `["id", "at"], "properties": {"at": {}, `, addition},
		{"a limit that goes", `, "maxLength": 50`, ``, same},
		{"a description", `Gross.`, `Net.`, same},
	})
}

func TestChangesToCommands(t *testing.T) {
	const source = `{"ExitCodes": {"fail": 1}, "Commands": [{"Path": "heed end", "Aliases": ["drop"], "Counts": [1, 2], "Words": ["all"],
		"Flags": [{"Name": "kind", "Shorthand": "k", "Type": "string", "Values": ["goal", "rule"]}]}]}`
	tryEdits(t, source, func(source string) (surface, error) { return ofCommandLine([]byte(source)) }, []edit{
		{"an exit code", `"fail": 1`, `"fail": 2`, breaking},
		{"a command's name", "heed end", "heed finish", breaking},
		{"an alias", `"drop"`, ``, breaking},
		{"fewer arguments", `[1, 2]`, `[1]`, breaking},
		{"a fixed argument", `"all"`, ``, breaking},
		{"a flag's name", `"kind"`, `"sort"`, breaking},
		{"a shorthand", `"k"`, `""`, breaking},
		{"a flag's type", `"string"`, `"int"`, breaking},
		{"a flag's value", `"goal", `, ``, breaking},
		{"a flag that becomes required", `"Type"`, `"Required": true, "Type"`, breaking},
		{"a new required flag", `"Flags": [`, `"Flags": [{"Name": "why", "Required": true}, `, breaking},
		{"a new flag", `"Flags": [`, `"Flags": [{"Name": "why"}, `, addition},
		{"a new command with a required flag", `"Commands": [`, `"Commands": [{"Path": "heed new", "Flags": [{"Name": "why", "Required": true}]}, `, addition},
	})
}

func inFile(path string, read func(tree fstest.MapFS) (surface, error)) func(string) (surface, error) {
	return func(source string) (surface, error) { return read(fstest.MapFS{path: {Data: []byte(source)}}) }
}

func TestChangesToSettings(t *testing.T) {
	read := inFile("contracts/a.go", func(tree fstest.MapFS) (surface, error) { return ofSettings(tree) })
	tryEdits(t, `os.Getenv("HEED_DATA"); os.Getenv("HEED_TEST_DB"); header.Get("Heed-Role")`, read, []edit{
		{"a setting", "HEED_DATA", "HEED_FOLDER", breaking},
		{"a header", "Heed-Role", "Heed-Access", breaking},
		{"a new setting", "HEED_TEST_DB", "HEED_DB", addition},
		{"a test's setting", "HEED_TEST_DB", "HEED_TEST_SQL", same},
	})
}

func TestChangesToClients(t *testing.T) {
	clients := func(tree fstest.MapFS) (surface, error) { return ofClients(tree) }
	tryEdits(t, "class Space:\n    async def say(self): ...\n    def _send(self): ...\n", inFile("python/src/heed/_client.py", clients), []edit{
		{"a Python method", "def say", "def tell", breaking},
		{"a new one", "_send", "send", addition},
		{"a private one", "_send", "_post", same},
	})
	tryEdits(t, `export { Client, Space } from "./client.js";`, inFile("typescript/src/index.ts", clients), []edit{
		{"a TypeScript export", ", Space", "", breaking},
	})
	tryEdits(t, "export class Space {\n  follow(after?: number) {\n  }\n}\n", inFile("typescript/src/client.ts", clients), []edit{
		{"a TypeScript method", "follow", "watch", breaking},
	})
}
