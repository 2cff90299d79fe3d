// Package linker judges how new spans stand to older items: whether they replace, repeat, refine,
// retract or clash with them, or just add up. It only proposes; the ledger's rules decide.
package linker

import (
	"cmp"
	"context"
	_ "embed"
	"slices"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/packs"
)

// Relations are the model's outputs. The first is no relation.
var Relations = []contracts.Relation{
	"", contracts.RelationReplaces, contracts.RelationExcepts, contracts.RelationRepeats, contracts.RelationRefines,
	contracts.RelationRetracts, contracts.RelationClashes, contracts.RelationUnclear,
}

var (
	//go:embed models/link.bin
	linkWeights string
	//go:embed models/sense.bin
	senseWeights string

	plainModel = sync.OnceValue(func() *model.Model { return model.MustDecode(linkWeights) })
	senseModel = sync.OnceValue(func() *model.Model { return model.MustDecode(senseWeights) })
)

// Arbiter settles what the model is unsure of. It returns a relation for each old item, "" for none.
type Arbiter func(ctx context.Context, said Said, old []*contracts.Item) ([]contracts.Relation, error)

// cachedProfiles bounds the items whose words are remembered, at about 3 KB each.
const cachedProfiles = 2048

// Linker is safe for concurrent use.
type Linker struct {
	Packs *packs.Set
	// Embed is the encoder that the second model was trained with, or nil.
	Embed   func(ctx context.Context, texts []string) [][]float32
	Arbiter Arbiter

	once     sync.Once
	profiles *lru.Cache[profileKey, *profile]
}

func (l *Linker) cache() *lru.Cache[profileKey, *profile] {
	l.once.Do(func() { l.profiles, _ = lru.New[profileKey, *profile](cachedProfiles) })
	return l.profiles
}

// Forget drops what is remembered of items' words.
func (l *Linker) Forget() { l.cache().Purge() }

// Wants reports whether a span can have links.
func Wants(span contracts.Span) bool {
	return slices.Contains([]contracts.Act{contracts.ActState, contracts.ActRetract, contracts.ActKeep}, span.Act)
}

// ownCandidates is how many earlier spans of the same message a span is compared with.
const ownCandidates = 4

// Link proposes the links of an entry, against the ledger as it stood before it.
func (l *Linker) Link(ctx context.Context, state *ledger.Ledger, index *Index, step ledger.Step) (links []contracts.Link) {
	drafts := state.Drafts(step.Entry, step.Reading)
	var own []*contracts.Item
	for i, span := range step.Reading.Spans {
		if Wants(span) {
			said := SaidAt(step.Reading, drafts, i)
			candidates := slices.Concat(own, index.candidates(said.Draft, l.profileOf(said.Draft)))
			// The lines of one file stand together, so comparing them would be wasted.
			candidates = slices.DeleteFunc(candidates, func(old *contracts.Item) bool { return ledger.InOneRuleFile(said.Draft, old) })
			for _, link := range l.link(ctx, said, candidates) {
				link.Span = i
				links = append(links, link)
			}
		}
		if drafts[i].ID != "" {
			own = append([]*contracts.Item{&drafts[i]}, own[:min(len(own), ownCandidates-1)]...)
		}
	}
	return links
}

// SaidAt returns a span of a reading with what surrounds it.
func SaidAt(reading contracts.Reading, drafts []contracts.Item, at int) Said {
	const reach, longest = 2, 160
	spans := reading.Spans
	var parts []string
	for _, span := range spans[max(at-reach, 0):min(at+reach+1, len(spans))] {
		idle := span.Act == contracts.ActChat || span.Act == contracts.ActQuestion || span.Act == contracts.ActDecline || span.Act == contracts.ActUndo
		if idle && len(span.Quote) <= longest {
			parts = append(parts, span.Quote)
		}
	}
	continues := at > 0 && spans[at-1].Act == contracts.ActState && spans[at].Start-spans[at-1].End <= 1 && spans[at].Tags.Strength == contracts.StrengthUnknown
	aside := strings.Join(parts, ". ")
	return Said{Draft: &drafts[at], Span: spans[at], Aside: aside, Prompted: reading.RepliesTo != 0, Continues: continues, asideCues: cues.In(aside)}
}

// odds are the model's probabilities for one old item.
type odds struct {
	*Pair
	chance []float32
}

func (o odds) of(relations ...contracts.Relation) (sum float32) {
	for _, relation := range relations {
		sum += o.chance[slices.Index(Relations, relation)]
	}
	return sum
}

func (o odds) related() float32 { return 1 - o.chance[0] }

func (l *Linker) link(ctx context.Context, said Said, candidates []*contracts.Item) []contracts.Link {
	if len(candidates) == 0 {
		return nil
	}
	pairs, judge := l.Pairs(said, candidates), plainModel
	if l.Embed != nil {
		texts := []string{pairs[0].Texts[0]}
		for _, pair := range pairs {
			texts = append(texts, pair.Texts[1])
		}
		if vectors := l.Embed(ctx, texts); vectors[0] != nil {
			AddSense(pairs, func(text string) []float32 { return vectors[slices.Index(texts, text)] })
			judge = senseModel
		}
	}
	all, n := make([]odds, len(pairs)), l.profileOf(said.Draft)
	for i := range pairs {
		all[i] = odds{&pairs[i], model.Softmax(judge().Logits(&pairs[i].Input))}
		all[i].presume(said, n)
	}
	slices.SortStableFunc(all, func(a, b odds) int { return cmp.Compare(b.related(), a.related()) })
	if links, settled := l.arbitrate(ctx, said, all); settled {
		return links
	}
	if said.Span.Act == contracts.ActState {
		return chooseForStatement(said, n, all)
	}
	return chooseTarget(said.Span.Act, all)
}

// arbitrate asks the arbiter, if there is one and the model is torn.
func (l *Linker) arbitrate(ctx context.Context, said Said, all []odds) (links []contracts.Link, settled bool) {
	const floor, sure, most = 0.1, 0.8, 6
	if l.Arbiter == nil || !slices.ContainsFunc(all, func(o odds) bool { return o.related() > floor && o.chance[model.Best(o.chance)] < sure }) {
		return nil, false
	}
	var old []*contracts.Item
	for _, o := range all[:min(len(all), most)] {
		old = append(old, o.Old)
	}
	relations, err := l.Arbiter(ctx, said, old)
	if err != nil || len(relations) != len(old) {
		return nil, false
	}
	for i, relation := range relations {
		if relation != "" && slices.Contains(Relations, relation) {
			links = append(links, contracts.Link{Item: old[i].ID, Relation: relation, Confidence: sure})
		}
	}
	return links, true
}
