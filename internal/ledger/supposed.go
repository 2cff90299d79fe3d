package ledger

import (
	"strings"
	"unicode"
)

var (
	openers = []string{"if ", "unless ", "when ", "in case ", "should ", "如果", "要是", "假如", "万一", "除非", "若"}
	closers = []string{",", ";", "，", "；", " then ", " we'll ", " we’ll ", " we will ", " i'll ", " i’ll ", " let's ", "的话", "就", "则"}
)

// Supposed cuts what is supposed from "if it rains, a taxi".
func Supposed(text string) string {
	text = strings.ToLower(text)
	for _, opener := range openers {
		if _, after, found := strings.Cut(text, opener); found {
			text = after
			break
		}
	}
	for _, closer := range closers {
		// A comma inside a number ends nothing.
		for from := 0; ; from++ {
			at := strings.Index(text[from:], closer)
			if at < 0 {
				break
			}
			if from += at; closer != "," || from+1 == len(text) || !unicode.IsDigit(rune(text[from+1])) {
				text = text[:from]
				break
			}
		}
	}
	return text
}
