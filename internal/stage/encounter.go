package stage

import (
	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/encounter"
)

// RecallMeetings is the call that the service encounter answers: what has passed between an agent and a person.
const RecallMeetings Call[encounter.Query, encounter.History] = "meetings"

// Frame asks view for the whole frame of a turn, also where none is due.
const Frame Call[contracts.EncounterRequest, contracts.EncounterFrame] = "encounter"
