package llm

import (
	"crypto/sha256"
	"fmt"
)

// Name tells one model from another. It has a digest of the address, since a URL may hold a secret.
func (c *Client) Name() string {
	digest := sha256.Sum256([]byte(c.endpoint))
	return fmt.Sprintf("%s@%x", c.config.Model, digest[:4])
}
