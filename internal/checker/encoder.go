package checker

import "github.com/heed-project/heed/contracts"

func (c *Checker) compareMeanings(d *draft, programs []*program, results []contracts.Result) {}
