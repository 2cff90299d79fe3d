// Package builtin is the reader that needs no key and no network. Three small models make the
// judgements: where spans end, what each does, and what part each word plays. Code reads the values.
package builtin

import (
	"cmp"
	"context"
	_ "embed"
	"slices"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader"
)

// The outputs of the models, named as in the training corpus.
var (
	Kinds     = []string{"goal", "need", "rule", "allow", "stop", "fact", "decide", "chat", "ask", "other", "drop", "undo", "yes", "no", "keep", "close"}
	Strengths = []string{"must", "ban", "like", "dislike", "maybe", "bare"}
	Lives     = []string{"L", "T", "O"}
	// SpanHeads are the sizes of the span model's groups of outputs: the three above, and whether it is paid for.
	SpanHeads = []int{len(Kinds), len(Strengths), len(Lives), 2}
)

// Roles are the outputs of the role model: none, about, who, place, matter, time and condition.
const Roles = "-awpmtc"

// itemKinds is how many of Kinds make an item.
const itemKinds = 7

var acts = map[string]contracts.Act{
	"chat": contracts.ActChat, "ask": contracts.ActQuestion, "other": contracts.ActOther, "drop": contracts.ActRetract,
	"undo": contracts.ActUndo, "yes": contracts.ActAccept, "no": contracts.ActDecline, "keep": contracts.ActKeep, "close": contracts.ActClose,
}

// ActOf returns what a span of one of Kinds does.
func ActOf(kind string) contracts.Act { return cmp.Or(acts[kind], contracts.ActState) }

// Models are the weights.
type Models struct{ Edge, Span, Role *model.Model }

var (
	//go:embed models/edge.bin
	edgeWeights string
	//go:embed models/span.bin
	spanWeights string
	//go:embed models/role.bin
	roleWeights string
	//go:embed models/sense.bin
	senseWeights string

	shipped = sync.OnceValue(func() *Models {
		return &Models{model.MustDecode(edgeWeights), model.MustDecode(spanWeights), model.MustDecode(roleWeights)}
	})
	// senseModel judges a span again, from the encoder's vector.
	senseModel = sync.OnceValue(func() *model.Model { return model.MustDecode(senseWeights) })
)

// Reader implements reader.Reader.
type Reader struct {
	Packs *packs.Set
	// Embed is the encoder that the sense model was trained on, or nil.
	Embed func(texts []string) [][]float32
	// Models are the shipped ones unless set.
	Models *Models

	handover handover
}

func (r *Reader) models() *Models {
	if r.Models != nil {
		return r.Models
	}
	return shipped()
}

// Split implements reader.Reader.
func (r *Reader) Split(_ context.Context, in reader.Input) []contracts.Cut {
	m := Prepare(in)
	ranges := r.segment(m)
	ranges, verdicts := m.rejoin(ranges, r.judge(m, ranges))
	cuts := slices.Clone(m.aside)
	for i, verdict := range verdicts {
		start, end := m.ownStretch(ranges[i])
		if n := len(cuts); n > len(m.aside) {
			start = max(start, cuts[n-1].End)
		}
		act, confidence := verdict.act()
		class := m.cuesOf(ranges[i])
		dontForget := class.Has(cues.Omit) && class.Has(cues.Negation) && class.Has(cues.Again) && !m.against(ranges[i])
		if act == contracts.ActAccept && m.question == "" || act == contracts.ActRetract && dontForget {
			act = contracts.ActChat
		}
		cuts = append(cuts, contracts.Cut{Start: start, End: end, Act: act, Confidence: model.Confidence(confidence)})
	}
	r.handover.put(m)
	slices.SortFunc(cuts, func(a, b contracts.Cut) int { return cmp.Compare(a.Start, b.Start) })
	if in.Utterance.Channel == contracts.ChannelFile {
		return joinRule(cuts)
	}
	return joinAcceptance(cuts)
}

// joinAcceptance makes one yes of "yes, fine, go ahead".
func joinAcceptance(cuts []contracts.Cut) (joined []contracts.Cut) {
	for _, cut := range cuts {
		if n := len(joined); n > 0 && cut.Act == contracts.ActAccept && joined[n-1].Act == contracts.ActAccept {
			joined[n-1].End = cut.End
		} else {
			joined = append(joined, cut)
		}
	}
	return joined
}

// joinRule keeps the sentences of a rule file's line together, since its author wrote them as one
// rule: "Port 80 is taken. Never bind it." A file only states; it takes nothing back.
func joinRule(cuts []contracts.Cut) (joined []contracts.Cut) {
	const longestRule = 400
	for _, cut := range cuts {
		n := len(joined)
		if slices.Contains([]contracts.Act{contracts.ActRetract, contracts.ActUndo, contracts.ActKeep, contracts.ActClose}, cut.Act) {
			cut.Act = contracts.ActState
		}
		if n > 0 && cut.Act == contracts.ActState && cut.End-joined[n-1].Start <= longestRule && joined[n-1].Act != contracts.ActOther && joined[n-1].Act != contracts.ActUnread {
			cut.Start, joined = joined[n-1].Start, joined[:n-1]
		}
		joined = append(joined, cut)
	}
	return joined
}
