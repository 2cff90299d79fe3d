package mcptools

import (
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

func schemaOf[In any]() *jsonschema.Schema {
	schema, err := jsonschema.For[In](nil)
	if err != nil {
		panic(err) // In is one of our own types, and every test that lists the tools comes here
	}
	tighten(schema, reflect.TypeFor[In]())
	return schema
}

// tighten adds the enum tags, and takes out null as a second type, which some models' APIs refuse.
func tighten(schema *jsonschema.Schema, of reflect.Type) {
	if len(schema.Types) == 2 {
		schema.Type, schema.Types = schema.Types[1], nil
	}
	switch of.Kind() {
	case reflect.Pointer:
		tighten(schema, of.Elem())
	case reflect.Slice:
		tighten(schema.Items, of.Elem())
	case reflect.Struct:
		for _, field := range reflect.VisibleFields(of) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			property := schema.Properties[name]
			if property == nil {
				continue
			}
			for _, value := range strings.FieldsFunc(field.Tag.Get("enum"), func(r rune) bool { return r == ',' }) {
				property.Enum = append(property.Enum, value)
			}
			tighten(property, field.Type)
		}
	default:
	}
}
