package contracts

// ServerStatus says which server answers.
type ServerStatus struct {
	Version string `json:"version"`
	PID     int    `json:"pid"`
}

// PipelineStatus says how every stage fares, across all processes.
type PipelineStatus struct {
	Stages       []StageStatus   `json:"stages" doc:"In the order in which an entry meets them."`
	Processes    []ProcessStatus `json:"processes" doc:"Those that answered within half a second."`
	Backlog      uint64          `json:"backlog" doc:"The lag of the stages from split to propagate."`
	BacklogLimit uint64          `json:"backlog_limit" doc:"The backlog at which writers are refused."`
}

// StageStatus is one stage, summed over its replicas.
type StageStatus struct {
	Name     string  `json:"name"`
	Replicas int     `json:"replicas" doc:"Processes that run it."`
	Lag      uint64  `json:"lag" doc:"Messages that wait for it, or are in its hands."`
	Rate     float64 `json:"rate" doc:"Messages and requests a second, over the last minute."`
	Handled  uint64  `json:"handled" doc:"Messages and requests since its replicas started."`
	Failures uint64  `json:"failures" doc:"How many of those failed. A message that fails is tried again; a caller's own mistake does not count."`
}

// ProcessStatus is one process.
type ProcessStatus struct {
	Host    string   `json:"host"`
	PID     int      `json:"pid"`
	Version string   `json:"version"`
	Stages  []string `json:"stages" doc:"The stages that it runs."`
}
