package checker

import (
	"crypto/sha256"
	"fmt"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/version"
)

// Version returns all that a judgement depends on, apart from its input. It runs the encoder once.
func (c *Checker) Version() contracts.CheckerVersion {
	v := contracts.CheckerVersion{Release: version.Build(), Packs: c.Packs.Digest()}
	if c.Embed != nil {
		digest := sha256.Sum256(fmt.Appendf(nil, "%.3f", c.Embed([]string{"Which encoder is this?"})))
		v.Encoder = fmt.Sprintf("%x", digest[:8])
	}
	if named, ok := c.Judge.(interface{ Name() string }); ok {
		v.LLM = named.Name()
	} else if c.Judge != nil {
		v.LLM = fmt.Sprintf("%T", c.Judge)
	}
	return v
}
