package client

import (
	"cmp"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/heed-project/heed/contracts"
)

// validText refuses invalid UTF-8 anywhere in a request, since encoding/json would mend it in silence.
func validText(name string, v reflect.Value, depth int) (err error) {
	if depth > 4*contracts.MaxNesting {
		return contracts.Problemf(contracts.CodeMalformed, "the request has over %d levels of nesting", contracts.MaxNesting)
	}
	switch v.Kind() {
	case reflect.String:
		if !utf8.ValidString(v.String()) {
			return contracts.Problemf(contracts.CodeMalformed, "%s is not valid UTF-8", name)
		}
	case reflect.Pointer, reflect.Interface:
		return validText(name, v.Elem(), depth+1)
	case reflect.Slice:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = validText(name, v.Index(i), depth+1)
		}
	case reflect.Map:
		for entry := v.MapRange(); err == nil && entry.Next(); {
			err = cmp.Or(validText(name, entry.Key(), depth+1), validText(name, entry.Value(), depth+1))
		}
	case reflect.Struct:
		for i := 0; i < v.NumField() && err == nil; i++ {
			if field := v.Type().Field(i); field.IsExported() {
				tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				err = validText(cmp.Or(tag, name), v.Field(i), depth+1)
			}
		}
	default:
	}
	return err
}
