package contracts

// EpisodeEvent is a step in the life of an episode.
type EpisodeEvent struct{}
