package main

import (
	"fmt"
	"slices"
	"strings"
)

var typeScript = language{
	scalars: map[string]string{"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"},
	unknown: "unknown", list: "Array<%s>", mapping: "{ [key: string]: %s }", literals: "%s", separator: " | ",
}

func typeScriptTypes(a api) []byte {
	var out source
	out.line("// %s\n// The wire types. Times are RFC 3339 strings.", notice)
	for _, name := range sorted(a.schemas) {
		s := a.schemas[name]
		if len(s.Properties) == 0 {
			out.line("\nexport type %s = { [key: string]: never };", name)
			continue
		}
		out.line("\nexport interface %s {", name)
		for _, key := range sorted(s.Properties) {
			typeScriptField(&out, "  ", argument{name: key, schema: s.Properties[key], required: s.requires(key)}, "")
		}
		out.line("}")
	}
	return out.Bytes()
}

func typeScriptField(out *source, indent string, field argument, prefix string) {
	if field.schema.Description != "" {
		out.line("%s/** %s */", indent, strings.ReplaceAll(field.schema.Description, "*/", "*\\/"))
	}
	if field.required {
		out.line("%s%s: %s;", indent, field.name, typeScript.spell(field.schema, prefix))
	} else {
		out.line("%s%s?: %s;", indent, field.name, typeScript.spell(field.schema, prefix))
	}
}

func typeScriptOperations(a api) []byte {
	var out source
	out.line("// %s\n// A method for each operation of the OpenAPI document.\n", notice)
	out.line("import type { Caller } from \"./calls.js\";\nimport type * as types from \"./types.js\";")
	out.line("\nexport const listFields: ReadonlySet<string> = new Set([")
	for _, name := range a.listFields() {
		out.line("  %q,", name)
	}
	out.line("]);")
	for _, class := range []string{"ServerOperations", "SpaceOperations"} {
		out.line("\nexport class %s {\n  constructor(protected readonly caller: Caller) {}", class)
		for _, op := range a.within(class == "SpaceOperations") {
			typeScriptMethods(&out, a, op)
		}
		out.line("}")
	}
	return out.Bytes()
}

func typeScriptMethods(out *source, a api, op operation) {
	out.line("\n  /** %s */", op.summary)
	if op.answer == nil {
		typeScriptMethod(out, camel(op.id), op, "Promise<string>", "text(")
		return
	}
	typeScriptMethod(out, camel(op.id), op, "Promise<"+typeScript.spell(op.answer, "types.")+">", "json(")
	if op.rows != "" {
		out.line("\n  /** Every row of %s, fetched a page at a time. */", camel(op.id))
		answer := "AsyncGenerator<" + typeScript.spell(a.row(op), "types.") + ">"
		typeScriptMethod(out, camel("iter-"+op.id), op, answer, fmt.Sprintf("rows(%q, ", op.rows))
	}
}

func typeScriptMethod(out *source, name string, op operation, answer, send string) {
	out.line("  %s(", name)
	for _, arg := range op.where(func(arg argument) bool { return arg.positional }) {
		optional := map[bool]string{false: "?"}[arg.required]
		out.line("    %s%s: %s,", arg.name, optional, typeScript.spell(arg.schema, "types."))
	}
	if named := op.where(func(arg argument) bool { return !arg.positional }); len(named) > 0 {
		out.line("    fields: {")
		for _, arg := range named {
			typeScriptField(out, "      ", arg, "types.")
		}
		if slices.ContainsFunc(named, func(arg argument) bool { return arg.required }) {
			out.line("    },")
		} else {
			out.line("    } = {},")
		}
	}
	out.line("  ): %s {\n    return this.caller.%s{", answer, send)
	out.line("      id: %q, method: %q, path: %q, repeatable: %t,", op.id, op.method, op.path, op.repeatable)
	for _, place := range [][2]string{{"path", "segments"}, {"query", "query"}, {"header", "headers"}, {"field", "body"}} {
		var pairs []string
		for _, arg := range op.where(func(arg argument) bool { return arg.place == place[0] }) {
			holder := map[bool]string{false: "fields."}[arg.positional]
			pairs = append(pairs, fmt.Sprintf("%q: %s%s", arg.wire, holder, arg.name))
		}
		if len(pairs) > 0 || place[0] == "field" && op.hasBody {
			out.line("      %s: { %s },", place[1], strings.Join(pairs, ", "))
		}
	}
	for _, arg := range op.where(func(arg argument) bool { return arg.place == "body" }) {
		out.line("      body: fields.%s,", arg.name)
	}
	out.line("    });\n  }")
}
