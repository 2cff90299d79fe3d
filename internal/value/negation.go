package value

import (
	"strings"

	"github.com/heed-project/heed/internal/scan"
)

// negators maps to false the phrases that hold a negative word but deny no bound.
var negators = scan.NewPhrases(map[string]bool{
	`no|not|never|nothing|none|nobody|nowhere|neither|nor|dont|doesnt|didnt|cant|cannot|wont|wouldnt|couldnt|shouldnt|mustnt|isnt|arent|
		avoid|skip|exclude|reject|refuse|hate|unable|forbid|ban|
		不能|不要|不得|不可|不许|不准|不应|不该|不想|不用|不会|不宜|不希望|不接受|不考虑|不允许|不安排|不接|不开|不买|不住|不看|别|勿|禁止|严禁|避免|拒绝|没空|不行|不方便`: true,
	`dont forget|do not forget|never forget|dont mind|do not mind|dont care|not too|not far|not near|no smoking|not very|not only|not sure|no problem|no matter|no worries|
		no-|no wait|no actually|no make|no sorry|no i|with no|has no|and no|nothing fancy|not bad|why not|
		特别|分别|区别|级别|性别|别的|别人|别墅|别忘|不要忘|能不能|要不要|可不可|会不会|不要太|别太|不能太`: false,
})

// refusals follow what they rule out: "anything over 500 is too much".
var refusals = scan.NewSet(`is too|are too|is not|are not|isnt|arent|is out|are out|is a no|is off|are off|is no good|wont work|doesnt work|
	wont do|is banned|are banned|is forbidden|are forbidden|is unacceptable|太贵|太远|太长|太晚|太早|算了|免谈`)

// negated reports whether the clause denies the bound that the amount has just taken in.
func (f *finder) negated(a *amount) bool {
	switch {
	case f.Is(a.first, "no", "not"), f.Is(a.first, "不") && !f.Among(a.first+1, "到足满"):
		f.denied = true
	case f.Is(a.first-1, "or", "nor", "或") && a.first-1 == f.free: // "not before 9 or after 5"
	default:
		f.denied = f.negatedBefore(a.first) || f.negatedAfter(a)
	}
	return f.denied
}

func (f *finder) negatedBefore(i int) bool {
	first := f.clauseStart(i, max(f.free, i-12))
	// "never book 2 rooms over 300": the clause runs on through a plain value.
	if n := len(f.found); first == f.free && n > 0 && f.found[n-1].Bound == "" {
		first = f.clauseStart(i, i-12)
	}
	for j := first + 1; j < i; j++ {
		// A run-on starts afresh: "I don't like essays keep it under 100 words".
		if f.Is(j, "keep", "make", "stay") && !f.common(j-1) && !negators.Ends(f.Tokens, j) {
			first = j
		}
	}
	for j := first; j < i; {
		denies, next, _ := negators.At(f.Tokens, j)
		if denies || f.Is(j, "without") && strings.HasSuffix(f.At(j+1), "ing") {
			return true
		}
		j = max(next, j+1)
	}
	return false
}

// negatedAfter reads 六点以后不能施工 and "after 6pm, no drilling". An amount that is not a time
// needs a refusal with no object, since "under 200 words, no commas" denies nothing.
func (f *finder) negatedAfter(a *amount) bool {
	isTime := a.isTime()
	j := a.next
	if isTime && f.clauseStart(a.first, a.first-1) == a.first && !f.Is(a.first-1, "and", "but") {
		j = f.Skip(f.Skip(j, ","), "i", "we", "please")
		if denies, _, _ := negators.At(f.Tokens, f.Skip(j, "do")); denies && f.Kind(j) == scan.Word {
			return true
		}
	}
	for j = a.next; f.Among(j, "的就都也我们请一律绝对千万尽量最好") && j < a.next+5; {
		j++
	}
	if refusals.Starts(f.Tokens, j) {
		return true
	}
	denies, next, _ := negators.At(f.Tokens, j)
	if f.Kind(j) != scan.Han {
		return false
	}
	if isTime {
		return denies || f.Is(j, "不")
	}
	hasNoObject := f.Kind(next) != scan.Han || f.Is(j-1, "的", "就", "都") || f.Is(next, "了")
	return denies && hasNoObject
}
