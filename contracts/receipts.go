package contracts

// Covered maps the path of each file that a check covers to a digest of its content.
type Covered map[string]string
