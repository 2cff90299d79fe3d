// Package talk makes up what a load says.
package talk

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

var (
	tools  = []string{"yarn", "gradle", "jQuery", "webpack", "lodash", "Redis"}
	things = []string{"hotel", "flight", "dinner", "rental car"}
	foods  = []string{"shellfish", "celery", "sesame", "mustard"}
)

// Sentence returns a line that may add an item, replace one, repeat one or make none. It names no date, so nothing expires.
func Sentence(random *rand.Rand) string {
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	switch random.IntN(10) {
	case 0, 1, 2:
		return fmt.Sprintf("The %s must cost under %d euros.", pick(things), 10*(5+random.IntN(90)))
	case 3:
		return fmt.Sprintf("Keep every function shorter than %d lines.", 20+random.IntN(60))
	case 4:
		return fmt.Sprintf("Never use %s in this repository.", pick(tools))
	case 5:
		return fmt.Sprintf("I prefer to build with %s.", pick(tools))
	case 6:
		return fmt.Sprintf("I am allergic to %s, so leave it off the menu.", pick(foods))
	case 7:
		return fmt.Sprintf("Actually, make that %d.", 10*(5+random.IntN(90)))
	case 8:
		return fmt.Sprintf("What does the %s look like?", pick(things))
	default:
		return strings.Repeat("Thanks. ", 1+random.IntN(2)) + "That looks right."
	}
}
