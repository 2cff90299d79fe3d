package words

import (
	"strconv"
	"strings"
)

var digits = Pattern(`\d[\d,]*(\.\d+)?`)

// FirstNumber returns the first number that a text writes in digits.
func FirstNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.ReplaceAll(digits().FindString(text), ",", ""), 64)
	return number, err == nil
}
