package upkeep

import (
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/journal"
)

// phrases are stretches of erased text, in lower case.
type phrases []string

// with adds a text, less the punctuation around it, if that leaves enough bytes.
func (p phrases) with(text string, least int) phrases {
	if text = lower(strings.TrimFunc(text, func(r rune) bool { return !wordy(r) })); len(text) >= least {
		return append(p, text)
	}
	return p
}

func (p phrases) distinct() phrases { return slices.Compact(slices.Sorted(slices.Values(p))) }

// blank overwrites each phrase in a text, at equal length, whatever its case. Part of a word is left alone.
func (p phrases) blank(text string) string {
	lowered, blanked := lower(text), []byte(text)
	for _, phrase := range p {
		for from := 0; ; {
			found := strings.Index(lowered[from:], phrase)
			if found < 0 {
				break
			}
			start, end := from+found, from+found+len(phrase)
			if from = start + 1; insideWord(lowered, start) || insideWord(lowered, end) {
				continue
			}
			for i := start; i < end; i++ {
				blanked[i] = journal.Blank
			}
			from = end
		}
	}
	return string(blanked)
}

func wordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// insideWord looks at ASCII alone, since other scripts may put no space between words.
func insideWord(text string, at int) bool {
	joins := func(b byte) bool { return b < utf8.RuneSelf && wordy(rune(b)) }
	return at > 0 && at < len(text) && joins(text[at-1]) && joins(text[at])
}

// lower keeps every byte offset, and so leaves the few letters whose lower case has another length.
func lower(text string) string {
	lowered := []byte(text)
	for at, r := range text {
		if small := unicode.ToLower(r); small != r && utf8.RuneLen(small) == utf8.RuneLen(r) {
			utf8.EncodeRune(lowered[at:], small)
		}
	}
	return string(lowered)
}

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
