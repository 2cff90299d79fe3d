package choose

import (
	"maps"
	"math/bits"
	"slices"
)

// optionSet has a bit for each option.
type optionSet uint32

// smallestClash takes the items that each option breaks, and returns the fewest items of which every option
// breaks one, in order. It returns nothing if an option breaks none.
//
// The search is breadth first over the sets of options ruled out so far, so the first full one is a smallest.
func smallestClash(breaches [][]int) []int {
	rulesOut := map[int]optionSet{}
	for option, items := range breaches {
		for _, item := range items {
			rulesOut[item] |= 1 << option
		}
	}
	// Of the items that rule out the same options, the first stands for all.
	var items []int
	distinct := map[optionSet]bool{}
	for _, item := range slices.Sorted(maps.Keys(rulesOut)) {
		if !distinct[rulesOut[item]] {
			items, distinct[rulesOut[item]] = append(items, item), true
		}
	}

	type step struct {
		from optionSet
		item int
	}
	all := optionSet(1)<<len(breaches) - 1
	reached := map[optionSet]step{0: {}}
	for queue := []optionSet{0}; len(queue) > 0; queue = queue[1:] {
		out := queue[0]
		if out == all {
			var clash []int
			for ; out != 0; out = reached[out].from {
				clash = append(clash, reached[out].item)
			}
			slices.Sort(clash)
			return clash
		}
		// Some item must rule out the first option left, so only those need trying.
		left := optionSet(1) << bits.TrailingZeros32(uint32(^out))
		for _, item := range items {
			next := out | rulesOut[item]
			if _, known := reached[next]; !known && next&left != 0 {
				reached[next], queue = step{out, item}, append(queue, next)
			}
		}
	}
	return nil
}
