package stage

import "github.com/heed-project/heed/contracts"

// The calls that episodes answers.
const (
	ListEpisodes Call[contracts.EpisodesRequest, contracts.Episodes] = "episodes"
	GetEpisode   Call[string, contracts.Episode]                     = "episode"
	Resume       Call[contracts.ResumeRequest, contracts.Resumption] = "resume"
	// WriteEpisode takes a record that the gateway has vetted.
	WriteEpisode Call[contracts.EpisodeRecord, contracts.EpisodeReceipt] = "write-episode"
	// StepEpisode takes the act, the episode and the act's own part of an event.
	StepEpisode Call[contracts.EpisodeEvent, contracts.EpisodeReceipt] = "step-episode"
)
