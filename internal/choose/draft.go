package choose

import (
	"cmp"
	"fmt"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journey"
	"github.com/heed-project/heed/internal/packs"
)

// Draft returns what is checked of an option, and the sums of its journey if it has one.
func Draft(option contracts.Alternative, set *packs.Set) (contracts.Draft, *contracts.JourneySums, error) {
	if option.Plan == nil && option.Journey == nil && len(option.Values) == 0 {
		return contracts.Draft{Text: cmp.Or(option.Text, option.Name)}, nil, nil
	}
	steps := []contracts.Step{{Title: cmp.Or(option.Text, option.Name), Values: option.Values}}
	if option.Plan != nil {
		steps = append(steps, option.Plan.Steps...)
	}
	if option.Journey == nil {
		return contracts.Draft{Plan: &contracts.Plan{Steps: steps}}, nil, nil
	}
	sums, legs, err := journey.Sum(*option.Journey, set)
	if err != nil {
		return contracts.Draft{}, nil, err
	}
	// The estimate of energy stays out: a rule of thumb must not rule an option out.
	// The title has the names that a limit on the whole way may go by.

	whole := contracts.Step{Title: "journey / travel time / 路上 / 全程", Values: map[string]string{"door to door": fmt.Sprintf("%d minutes", sums.DoorToDoorMinutes)}}
	return contracts.Draft{Plan: &contracts.Plan{Steps: append(append(steps, legs...), whole)}}, &sums, nil
}
