package client

import (
	"context"

	"github.com/heed-project/heed/contracts"
)

// Episodes returns a page of episodes, oldest first.
func (s Space) Episodes(ctx context.Context, r contracts.EpisodesRequest) (contracts.Episodes, error) {
	q := listQuery(r.ListRequest).with("status", string(r.Status)).with("priority", string(r.Priority))
	return get[contracts.Episodes](ctx, s, "/episodes", q.with("agent", r.Agent).with("human", r.Human))
}

// Episode returns an episode by its id or its memory_id.
func (s Space) Episode(ctx context.Context, id string) (contracts.Episode, error) {
	return get[contracts.Episode](ctx, s, "/episodes/"+segment(id), nil)
}

// WriteEpisode stores an episode. One from an agent's key is a draft, whatever it says.
func (s Space) WriteEpisode(ctx context.Context, record contracts.EpisodeRecord) (contracts.EpisodeReceipt, error) {
	return enter[contracts.EpisodeReceipt](ctx, s, "/episodes", record)
}

// ImportEpisodes stores the episodes of a YAML file. Importing it again adds nothing.
func (s Space) ImportEpisodes(ctx context.Context, file contracts.EpisodeFile) (contracts.EpisodeImport, error) {
	return post[contracts.EpisodeImport](ctx, s, "/episodes/import", file, true)
}

// ExportEpisode returns an episode as YAML. With no form, it has the one that it came in.
func (s Space) ExportEpisode(ctx context.Context, id string, form contracts.EpisodeForm) (contracts.EpisodeFile, error) {
	return get[contracts.EpisodeFile](ctx, s, "/episodes/"+segment(id)+"/export", query{}.with("form", string(form)))
}

// ConfirmEpisode says for one side that an episode is right. An agent's key must name the machine's side.
func (s Space) ConfirmEpisode(ctx context.Context, id string, c contracts.EpisodeConfirmation) (contracts.EpisodeReceipt, error) {
	path := "/episodes/" + segment(id) + "/confirm"
	if c.Side == contracts.EpisodeMachine {
		path += "-as-machine"
	}
	return enter[contracts.EpisodeReceipt](ctx, s, path, c)
}

// CorrectEpisode adds a correction, after which the other side must confirm again.
func (s Space) CorrectEpisode(ctx context.Context, id string, c contracts.EpisodeCorrection) (contracts.EpisodeReceipt, error) {
	return enter[contracts.EpisodeReceipt](ctx, s, "/episodes/"+segment(id)+"/correct", c)
}

// LockEpisode makes an episode stable. A refusal lists what is missing.
func (s Space) LockEpisode(ctx context.Context, id string) (contracts.EpisodeReceipt, error) {
	return enter[contracts.EpisodeReceipt](ctx, s, "/episodes/"+segment(id)+"/lock", struct{}{})
}

// DeprecateEpisode ends an episode. It stays in the record, and is no longer resumed from.
func (s Space) DeprecateEpisode(ctx context.Context, id string, d contracts.EpisodeDeprecation) (contracts.EpisodeReceipt, error) {
	return enter[contracts.EpisodeReceipt](ctx, s, "/episodes/"+segment(id)+"/deprecate", d)
}

// Resume returns what a new instance of an agent should know, within a budget.
func (s Space) Resume(ctx context.Context, r contracts.ResumeRequest) (contracts.Resumption, error) {
	return post[contracts.Resumption](ctx, s, "/resume", r, true)
}
