package words

import (
	"regexp"
	"sync"
)

// Pattern returns an expression that is compiled on first use, so that a short-lived process pays only for those it meets.
func Pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}
