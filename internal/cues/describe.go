package cues

import (
	"slices"
	"strings"
)

const (
	locating = `live lives sit sits reside resides contain contains holds include includes cover covers provide provides expose exposes consist consists
		allows handles implements supports listens serves stores defines depends wraps runs builds generates has 位于 包含 包括 提供 负责 存放 基于`
	practising = `use uses follow follows prefer prefers go goes belong belongs does 使用 采用 遵循`
)

// Locates reports whether a verb, after its subject, says where a thing is or what it does.
func Locates(verb string) bool { return slices.Contains(strings.Fields(locating), verb) }

// Describes reports whether a verb, after its subject, says how things are or how they are done.
func Describes(verb string) bool {
	return Locates(verb) || slices.Contains(strings.Fields(practising), verb)
}
