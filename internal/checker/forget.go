package checker

import "github.com/heed-project/heed/contracts"

// Forget drops the compiled items, which hold their words.
func (c *Checker) Forget() {
	c.compile(contracts.Item{}) // the first use makes the cache
	c.compiled.Purge()
}
