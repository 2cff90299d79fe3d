package ledger

import (
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// Nouns that say what sort of matter it is, and not which one.
var (
	matterNouns = []string{"trip", "holiday", "vacation", "order", "ticket", "issue", "project", "job", "case", "booking"}
	matterFill  = []string{"the", "my", "our", "this", "that", "to"}
	hanNouns    = strings.NewReplacer("那趟", "", "这趟", "", "那次", "", "这次", "", "那个", "", "这个", "", "那单", "", "那笔", "",
		"那场", "", "旅行", "", "旅游", "", "行程", "", "之行", "", "出差", "", "订单", "", "工单", "", "项目", "", "的", "")
)

// matterKey returns the words that tell a matter from others, and the noun for its sort.
func matterKey(name string) (key, noun string) {
	var telling []string
	for _, token := range words.Tokens(hanNouns.Replace(name)) {
		switch {
		case slices.Contains(matterNouns, token.Text):
			noun = token.Text
		case token.IsWord() && !slices.Contains(matterFill, token.Text):
			telling = append(telling, token.Text)
		}
	}
	return strings.Join(telling, " "), noun
}

// NamesMatter reports whether words tell a matter from others, as "this order" does not.
func NamesMatter(name string) bool {
	key, _ := matterKey(name)
	return key != ""
}

func sameMatter(a, b string) bool {
	if strings.EqualFold(a, b) {
		return true
	}
	aKey, aNoun := matterKey(a)
	bKey, bNoun := matterKey(b)
	return aKey != "" && aKey == bKey && (aNoun == bNoun || aNoun == "" || bNoun == "")
}

// openMatters returns the names of the open matters, sorted.
func (l *Ledger) openMatters() []string { return slices.Sorted(maps.Keys(l.matters)) }

// knownMatter returns the name under which a matter is already open, else the name given.
func (l *Ledger) knownMatter(name string) string {
	for _, known := range l.openMatters() {
		if sameMatter(known, name) {
			return known
		}
	}
	return name
}

// hasMatter reports whether a matter is open.
func (l *Ledger) hasMatter(name string) bool { return l.matters[l.knownMatter(name)] > 0 }

// mattersNamed returns the open matters that a text names.
func (l *Ledger) mattersNamed(text string) []string {
	if len(l.matters) == 0 {
		return nil
	}
	spoken, _ := matterKey(text)
	return slices.DeleteFunc(l.openMatters(), func(name string) bool {
		key, _ := matterKey(name)
		// A bare number or letter would be found in any text, so it needs its noun.
		if len(key) < 3 || strings.Trim(key, "0123456789") == "" {
			return !strings.Contains(strings.ToLower(text)+" ", strings.ToLower(name)+" ")
		}
		return !strings.Contains(" "+spoken+" ", " "+key+" ")
	})
}

// closeMatter expires what was bound to a matter.
func (f *fold) closeMatter(name string) {
	if name == "" {
		return
	}
	for _, it := range f.items {
		matter := it.Scope[contracts.ScopeMatter]
		if it.Status.Live() && matter != "" && sameMatter(matter, name) && !saidAfter(it, f.saidAt()) {
			f.end(it.ID, contracts.StatusExpired)
		}
	}
}
