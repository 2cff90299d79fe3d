package linker

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

// How sure the model must be. Ending a live item is the worst fault, so a second target needs more
// than the first, and what falls just short is put to the person.
const (
	changeThreshold  = 0.4
	furtherThreshold = 0.6
	detailThreshold  = 0.2 // for a detail of a request that the assistant has just answered
	siblingThreshold = 0.95
	askThreshold     = 0.3
	repeatThreshold  = 0.4
	clashThreshold   = 0.25
	targetThreshold  = 0.12
)

func (o odds) link(relation contracts.Relation, p float32) contracts.Link {
	return contracts.Link{Item: o.Old.ID, Relation: relation, Confidence: model.Confidence(p)}
}

// chooseForStatement picks links from odds that are sorted, the likeliest first.
func chooseForStatement(said Said, n *profile, all []odds) (links []contracts.Link) {
	if len(all) > 1 && all[0].of(contracts.RelationUnclear)+all[1].of(contracts.RelationUnclear) > 2*askThreshold {
		return []contracts.Link{all[0].link(contracts.RelationUnclear, all[0].related()), all[1].link(contracts.RelationUnclear, all[1].related())}
	}
	for i, o := range all {
		change := o.of(contracts.RelationReplaces, contracts.RelationExcepts, contracts.RelationRetracts, contracts.RelationUnclear)
		repeat, clash, refine := o.of(contracts.RelationRepeats), o.of(contracts.RelationClashes), o.of(contracts.RelationRefines)
		needed := float32(changeThreshold)
		if said.Prompted && !said.Span.Answers && o.alike && (n.sorts != sortName || n.frame[0] == o.p.frame[0]) && o.Old.Kind != contracts.KindRule && (len(all) == 1 || o.related() > 1.5*all[1].related()) {
			needed = detailThreshold
		}
		if len(links) > 0 {
			if needed = furtherThreshold; !saySame(all[0].Pair, o.Pair) && (n.names == "" || n.names != o.p.names) {
				needed = (1 + all[0].related()) / 2 * siblingThreshold
			}
		}
		switch {
		case repeat > change && repeat > clash && repeat+change/2 > repeatThreshold:
			links = append(links, o.link(contracts.RelationRepeats, repeat))
		case clash > change && clash > clashThreshold:
			links = append(links, o.link(contracts.RelationClashes, clash))
		case change > needed && o.of(contracts.RelationUnclear) > 0.9*change:
			links = append(links, o.link(contracts.RelationUnclear, change))
		case change > needed && o.of(contracts.RelationExcepts) > change/2:
			links = append(links, o.link(contracts.RelationExcepts, change))
		case change > needed:
			links = append(links, o.link(contracts.RelationReplaces, change))
		case refine > changeThreshold:
			links = append(links, o.link(contracts.RelationRefines, refine))
		case i == 0 && change > askThreshold && (o.alike || o.shared > 0 && (n.sorts == 0 || o.p.sorts == 0) || swapOf(n.skeleton, o.p.skeleton).found):
			links = append(links, o.link(contracts.RelationUnclear, change))
		}
	}
	return links
}

// saySame reports whether two old items give one value, so that what changes one changes both.
func saySame(a, b *Pair) bool {
	if agreement := ledger.Agree(a.Old.Values, b.Old.Values); agreement != ledger.Incomparable {
		return agreement == ledger.Equal
	}
	return 2*words.Shared(a.p.terms, b.p.terms) > min(len(a.p.terms), len(b.p.terms))
}

// chooseTarget picks what a retraction or a "keep that" points at. Such words surely point at
// something, so the likeliest item needs less, unless another is as likely.
func chooseTarget(act contracts.Act, all []odds) (links []contracts.Link) {
	relation, first := contracts.RelationRetracts, all[0].related()
	if act == contracts.ActKeep {
		relation = contracts.RelationRepeats
	}
	for i, o := range all {
		switch p := o.related(); {
		case p > askThreshold && o.of(contracts.RelationUnclear) > 0.8*p:
			links = append(links, o.link(contracts.RelationUnclear, p))
		case p > furtherThreshold && (i == 0 || p > 0.85*first), i == 0 && p > targetThreshold && (len(all) == 1 || p > 1.5*all[1].related()):
			links = append(links, o.link(relation, p))
		case act == contracts.ActRetract && i < 3 && p > targetThreshold/2 && p > first/2 && (i == 0 || len(links) > 0 && links[0].Relation == contracts.RelationUnclear):
			links = append(links, o.link(contracts.RelationUnclear, p))
		}
	}
	return links
}
