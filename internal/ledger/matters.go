package ledger

import (
	"cmp"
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

// matters holds the open ones, by the first word of their keys, and in the order of their names.
type matters map[string][]matter

type matter struct {
	name, key string
	items     int // in force
}

// shelf is where a key is kept. A bare number or letter would be found in any text, so those are kept together.
func shelf(key string) string {
	if len(key) < 3 || strings.Trim(key, "0123456789") == "" {
		return ""
	}
	first, _, _ := strings.Cut(key, " ")
	return first
}

func (m matters) count(name string, step int) {
	key, _ := matterKey(name)
	open := m[shelf(key)]
	at, known := slices.BinarySearchFunc(open, name, func(other matter, name string) int { return strings.Compare(other.name, name) })
	if !known {
		open = slices.Insert(open, at, matter{name: name, key: key})
	}
	if open[at].items += step; open[at].items == 0 {
		open = slices.Delete(open, at, at+1)
	}
	putIf(m, shelf(key), open, len(open) > 0)
}

// openAs returns the name under which a matter is open, or "".
func (l *Ledger) openAs(name string) string {
	key, _ := matterKey(name)
	for _, known := range l.matters[shelf(key)] {
		if known.key == key && sameMatter(known.name, name) {
			return known.name
		}
	}
	return ""
}

// knownMatter returns the name under which a matter is already open, else the name given.
func (l *Ledger) knownMatter(name string) string { return cmp.Or(l.openAs(name), name) }

// hasMatter reports whether a matter is open.
func (l *Ledger) hasMatter(name string) bool { return l.openAs(name) != "" }

// mattersNamed returns the open matters that a text names, sorted.
func (l *Ledger) mattersNamed(text string) (names []string) {
	if len(l.matters) == 0 {
		return nil
	}
	spoken, _ := matterKey(text)
	padded, lower := " "+spoken+" ", strings.ToLower(text)+" "
	for _, word := range slices.Compact(slices.Sorted(strings.FieldsSeq(spoken))) {
		for _, open := range l.matters[word] {
			if strings.Contains(padded, " "+open.key+" ") {
				names = append(names, open.name)
			}
		}
	}
	for _, open := range l.matters[""] { // each needs its noun
		if strings.Contains(lower, strings.ToLower(open.name)+" ") {
			names = append(names, open.name)
		}
	}
	slices.Sort(names)
	return names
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
