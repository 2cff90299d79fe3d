package upkeep

import (
	"reflect"
)

// rewriteStrings passes every plain string under a pointer through a function. Strings of a named type are labels, and stay.
func rewriteStrings(pointer any, rewrite func(string) string) (changed bool) {
	return rewriteValue(reflect.ValueOf(pointer), rewrite)
}

func rewriteValue(v reflect.Value, rewrite func(string) string) (changed bool) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() != reflect.TypeFor[string]() {
			return false
		}
		if next := rewrite(v.String()); next != v.String() {
			v.SetString(next)
			return true
		}
	case reflect.Pointer:
		changed = !v.IsNil() && rewriteValue(v.Elem(), rewrite)
	case reflect.Interface:
		if v.IsNil() {
			return false
		}
		if next, differs := rewriteCopy(v.Elem(), rewrite); differs {
			v.Set(next)
			return true
		}
	case reflect.Struct:
		for i := range v.NumField() {
			changed = v.Type().Field(i).IsExported() && rewriteValue(v.Field(i), rewrite) || changed
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			changed = rewriteValue(v.Index(i), rewrite) || changed
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			nextKey, keyChanged := rewriteCopy(key, rewrite)
			if next, valueChanged := rewriteCopy(v.MapIndex(key), rewrite); keyChanged || valueChanged {
				v.SetMapIndex(key, reflect.Value{})
				v.SetMapIndex(nextKey, next)
				changed = true
			}
		}
	default:
	}
	return changed
}

// rewriteCopy serves what cannot be set in place.
func rewriteCopy(v reflect.Value, rewrite func(string) string) (next reflect.Value, changed bool) {
	next = reflect.New(v.Type()).Elem()
	next.Set(v)
	return next, rewriteValue(next, rewrite)
}
