package packs

import (
	"fmt"
	"slices"
	"strings"
)

func checkReferences(files []*file) error {
	known := map[string]bool{}
	for _, f := range files {
		for _, c := range f.categories {
			known[c.name] = true
		}
	}
	for _, f := range files {
		for _, c := range f.categories {
			for _, name := range slices.Concat(c.is, c.rulesOut, c.requires) {
				if !known[name] {
					return fmt.Errorf("%s:%d: %q refers to %q, which no pack has as a category", f.Name, c.line, c.name, name)
				}
			}
		}
	}
	return checkIngredients(files)
}

func checkIngredients(files []*file) error {
	known := map[string]bool{}
	for _, f := range files {
		for _, c := range f.categories {
			known[c.name] = true
			for _, member := range c.has {
				first, _, _ := strings.Cut(member, "/")
				known[first] = true
			}
		}
	}
	for _, f := range files {
		for _, r := range f.recipes {
			for _, name := range r.ingredients {
				if !known[name] {
					return fmt.Errorf("%s:%d: no pack has %q as a category or a member", f.Name, r.line, name)
				}
			}
		}
	}
	return nil
}
