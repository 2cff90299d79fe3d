package contracts

// ServerStatus says which server answers.
type ServerStatus struct {
	Version string `json:"version"`
	PID     int    `json:"pid"`
}
