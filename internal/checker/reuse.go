package checker

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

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

// Fingerprint is the same for two items only if they compile to the same checks.
func Fingerprint(item contracts.Item) string { return compileKey(item) }

// CheckFully is Check, and also reports whether it ran to its end: it was not cancelled, and no judge failed.
func (c *Checker) CheckFully(ctx context.Context, in Input) (results []contracts.Result, _ contracts.Verdict, finished bool) {
	// The author's reasons go in afterwards, since they would overwrite the note of a failure.
	reasons := in.Draft.TradeOffs
	in.Draft.TradeOffs = nil
	results, _ = c.Check(ctx, in)
	failed := slices.ContainsFunc(results, func(r contracts.Result) bool { return strings.Contains(r.Reason, "the judge failed") })
	for i := range results {
		tradeOff(&results[i], reasons)
	}
	return results, verdict(results), !failed && ctx.Err() == nil
}
