package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var python = language{
	scalars: map[string]string{"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"},
	unknown: "typing.Any", list: "list[%s]", mapping: "dict[str, %s]", literals: "typing.Literal[%s]", separator: ", ",
}

var pythonKeywords = strings.Fields(`and as assert async await break class continue def del elif else except finally for from
	global if import in is lambda nonlocal not or pass raise return self try while with yield`)

func pythonName(name string) string {
	if slices.Contains(pythonKeywords, name) {
		return name + "_"
	}
	return name
}

// pythonTypes uses TypedDict's call form, which allows a key such as "from".
func pythonTypes(a api) []byte {
	var out source
	out.line("# %s\n\"\"\"The wire types. Times are RFC 3339 strings.\"\"\"\n\nimport typing", notice)
	for _, name := range sorted(a.schemas) {
		s := a.schemas[name]
		out.line("\n%s = typing.TypedDict(%q, {", name, name)
		for _, key := range sorted(s.Properties) {
			field := s.Properties[key]
			spelled := python.spell(field, "")
			if spelled != python.spell(field, "named.") {
				spelled = strconv.Quote(spelled) // it may be defined further down
			}
			if !s.requires(key) {
				spelled = "typing.NotRequired[" + spelled + "]"
			}
			if field.Description != "" {
				out.line("    # %s", field.Description)
			}
			out.line("    %q: %s,", key, spelled)
		}
		out.line("})")
	}
	return out.Bytes()
}

func pythonOperations(a api) []byte {
	var out source
	out.line("# %s\n\"\"\"A method for each operation of the OpenAPI document.\"\"\"\n", notice)
	out.line("from __future__ import annotations\n\nimport typing\nfrom collections.abc import AsyncIterator, Iterator\n")
	out.line("from . import types\nfrom ._calls import Call, Caller\nfrom ._wire import drain, finish\n\nLIST_FIELDS = frozenset({")
	for _, name := range a.listFields() {
		out.line("    %q,", name)
	}
	out.line("})")
	for _, class := range []string{"ServerOperations", "SpaceOperations", "AsyncServerOperations", "AsyncSpaceOperations"} {
		out.line("\n\nclass %s:\n    _caller: Caller", class)
		for _, op := range a.within(strings.Contains(class, "Space")) {
			pythonMethods(&out, a, op, strings.HasPrefix(class, "Async"))
		}
	}
	return out.Bytes()
}

func pythonMethods(out *source, a api, op operation, async bool) {
	define, run, iterator, iterate := "def", "finish(%s)", "Iterator", "drain(%s)"
	if async {
		define, run, iterator, iterate = "async def", "await %s", "AsyncIterator", "%s"
	}
	answer, send := "str", "self._caller.text(_call)"
	if op.answer != nil {
		answer, send = python.spell(op.answer, "types."), "self._caller.json(_call)"
	}
	pythonOpening(out, define+" "+pythonName(snake(op.id)), op, answer, op.summary)
	out.line("        _answer: %s = %s\n        return _answer", answer, fmt.Sprintf(run, send))
	if op.rows != "" {
		answer = fmt.Sprintf("%s[%s]", iterator, python.spell(a.row(op), "types."))
		pythonOpening(out, "def iter_"+snake(op.id), op, answer, "Every row of "+snake(op.id)+", fetched a page at a time.")
		out.line("        return "+iterate, fmt.Sprintf("self._caller.rows(_call, %q)", op.rows))
	}
}

// pythonOpening writes a method's signature, its docstring and the call that it makes.
func pythonOpening(out *source, definition string, op operation, answer, summary string) {
	out.line("\n    %s(\n        self,", definition)
	declare := func(arguments []argument) {
		for _, arg := range arguments {
			if arg.required {
				out.line("        %s: %s,", pythonName(arg.name), python.spell(arg.schema, "types."))
			} else {
				out.line("        %s: %s | None = None,", pythonName(arg.name), python.spell(arg.schema, "types."))
			}
		}
	}
	declare(op.where(func(arg argument) bool { return arg.positional }))
	if named := op.where(func(arg argument) bool { return !arg.positional }); len(named) > 0 {
		out.line("        *,")
		declare(named)
	}
	out.line("    ) -> %s:\n        r\"\"\"%s", answer, summary)
	if described := op.where(func(arg argument) bool { return arg.schema.Description != "" }); len(described) > 0 {
		out.line("\n        Args:")
		for _, arg := range described {
			out.line("            %s: %s", pythonName(arg.name), arg.schema.Description)
		}
	}
	repeatable := map[bool]string{true: "True", false: "False"}[op.repeatable]
	out.line("        \"\"\"\n        _call = Call(\n            %q, %q, %q, repeatable=%s,", op.id, op.method, op.path, repeatable)
	for _, place := range [][2]string{{"path", "segments"}, {"query", "query"}, {"header", "headers"}, {"field", "body"}} {
		var pairs []string
		for _, arg := range op.where(func(arg argument) bool { return arg.place == place[0] }) {
			pairs = append(pairs, fmt.Sprintf("%q: %s", arg.wire, pythonName(arg.name)))
		}
		if len(pairs) > 0 || place[0] == "field" && op.hasBody {
			out.line("            %s={%s},", place[1], strings.Join(pairs, ", "))
		}
	}
	for _, arg := range op.where(func(arg argument) bool { return arg.place == "body" }) {
		out.line("            body=%s,", arg.name)
	}
	out.line("        )")
}
