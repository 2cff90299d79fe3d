package contracts

// EpisodeRecord is an episode as a file holds it.
type EpisodeRecord struct {
	Memory  EpisodeMemory       `json:"permanent_memory" doc:"The full form of GLS-0223 v1.0."`
	Machine EpisodeMachineState `json:"machine_state_record,omitzero" required:"false"`
	Heed    EpisodeNotes        `json:"heed,omitzero" required:"false" doc:"What the format has no field for."`
}

// EpisodeMemory is one turning point, from the human's side, the machine's and the shared one.
type EpisodeMemory struct {
	Protocol     string              `json:"protocol,omitempty"`
	Version      string              `json:"version,omitempty"`
	MemoryID     string              `json:"memory_id,omitempty" maxLength:"200" doc:"PM-YYYYMMDD-NNNN. Heed gives one where there is none."`
	Status       string              `json:"status,omitempty" doc:"As the file says it. The episode's own status is what counts."`
	Subject      EpisodeSubject      `json:"subject,omitzero" required:"false"`
	Relationship EpisodeRelationship `json:"relationship,omitzero" required:"false"`
	Human        EpisodeHumanSide    `json:"human_side,omitzero" required:"false"`
	Machine      EpisodeMachineSide  `json:"machine_side,omitzero" required:"false"`
	Shared       EpisodeSharedSide   `json:"shared_experience,omitzero" required:"false"`
	History      EpisodeHistory      `json:"hldp,omitzero" required:"false"`
	Restore      EpisodeCheckpoint   `json:"restore,omitzero" required:"false"`
	Integrity    EpisodeIntegrity    `json:"integrity,omitzero" required:"false"`
}

// EpisodeSubject is the agent whose episode it is.
type EpisodeSubject struct {
	ID         string `json:"age_id,omitempty" doc:"The name that the agent resumes under."`
	Persona    string `json:"persona_name,omitempty"`
	Carrier    string `json:"carrier_instance,omitempty"`
	Definition string `json:"self_definition_ref,omitempty"`
}

// EpisodeRelationship is who the agent was working with.
type EpisodeRelationship struct {
	ID     string `json:"relationship_id,omitempty"`
	Human  string `json:"human_id,omitempty"`
	Type   string `json:"relationship_type,omitempty"`
	Name   string `json:"relationship_name,omitempty" doc:"A label. It grants nothing."`
	Before string `json:"relationship_state_before,omitempty"`
	After  string `json:"relationship_state_after,omitempty"`
}

// EpisodeHumanSide is what the person said and meant.
type EpisodeHumanSide struct {
	Expression string   `json:"raw_expression,omitempty" doc:"Their own words."`
	Context    string   `json:"context,omitempty"`
	Emotion    []string `json:"emotion,omitempty" doc:"Never given to an agent that resumes."`
	Intent     []string `json:"intent,omitempty"`
	HiddenNeed string   `json:"hidden_need,omitempty" doc:"Never given to an agent that resumes."`
	Requested  []string `json:"requested_change,omitempty"`
}

// EpisodeMachineSide is how the agent stood before and after.
type EpisodeMachineSide struct {
	Before          []string `json:"state_before,omitempty"`
	Alignment       string   `json:"semantic_alignment,omitempty"`
	Context         string   `json:"context_status,omitempty"`
	Tools           string   `json:"tool_status,omitempty"`
	Permissions     string   `json:"permission_status,omitempty"`
	Compute         string   `json:"compute_pattern,omitempty"`
	Conflicts       []string `json:"conflict_state,omitempty"`
	Trigger         string   `json:"change_trigger,omitempty"`
	After           []string `json:"state_after,omitempty"`
	ExecutionChange []string `json:"execution_change,omitempty"`
	DecodingChange  []string `json:"decoding_change,omitempty"`
}

// EpisodeSharedSide is what the two went through together.
type EpisodeSharedSide struct {
	Event            string `json:"event_summary,omitempty"`
	Misunderstanding string `json:"misunderstanding,omitempty"`
	Correction       string `json:"correction,omitempty"`
	TurningPoint     string `json:"turning_point,omitempty"`
	Understanding    string `json:"common_understanding,omitempty"`
	Effect           string `json:"relationship_effect,omitempty"`
}

// EpisodeHistory is how things came to be so.
type EpisodeHistory struct {
	Path       string   `json:"tree_path,omitempty" doc:"Heed resolves entry/N and the id of another episode, here or among the evidence."`
	Repository string   `json:"repository,omitempty"`
	Files      []string `json:"file_refs,omitempty"`
	Trigger    string   `json:"trigger,omitempty"`
	Emergence  string   `json:"emergence,omitempty"`
	Lock       string   `json:"lock,omitempty"`
	Why        string   `json:"why,omitempty"`
	Evidence   []string `json:"evidence_refs,omitempty"`
}

// EpisodeCheckpoint is where a new instance goes on from.
type EpisodeCheckpoint struct {
	Position     string   `json:"semantic_position,omitempty"`
	Relationship string   `json:"relationship_position,omitempty"`
	State        []string `json:"machine_state_to_restore,omitempty"`
	Rules        []string `json:"decoding_rules,omitempty"`
	Unfinished   []string `json:"unfinished_tasks,omitempty"`
	Next         string   `json:"next_action,omitempty"`
}

// EpisodeIntegrity is the format's own bookkeeping.
type EpisodeIntegrity struct {
	CreatedAt   string   `json:"created_at,omitempty"`
	UpdatedAt   string   `json:"updated_at,omitempty"`
	ConfirmedBy []string `json:"confirmed_by,omitempty"`
	Checksum    string   `json:"checksum,omitempty" doc:"Heed's, unless another program's came with the file."`
}

// EpisodeMachineState keeps facts, their effect on the work and an analogy apart.
type EpisodeMachineState struct {
	Facts   []string       `json:"factual,omitempty"`
	Effects []string       `json:"operational_effect,omitempty"`
	Analogy EpisodeAnalogy `json:"human_analogy,omitzero" required:"false" doc:"Refused where there are no facts."`
}

// EpisodeAnalogy likens a machine state to a human one.
type EpisodeAnalogy struct {
	Label string `json:"label,omitempty"`
	Basis string `json:"basis,omitempty"`
}

// EpisodeNotes is what goes under the heed key of a file.
type EpisodeNotes struct {
	Trigger     EpisodeTrigger      `json:"trigger,omitempty" enum:"identity,relationship,definition,boundary,correction,recurrence,behaviour,decision,experience,unfinished,context"`
	Priority    EpisodePriority     `json:"priority,omitempty" enum:"P0,P1,P2,P3,P4,P5" doc:"The default follows from the trigger."`
	Status      EpisodeStatus       `json:"status,omitempty" enum:"draft,confirmed,stable,deprecated"`
	Form        EpisodeForm         `json:"form,omitempty" enum:"full,minimal" doc:"The form that it came in."`
	Confirmed   []EpisodeSide       `json:"confirmed,omitempty" enum:"human,machine" doc:"The sides that have confirmed it as it stands."`
	Inferred    []string            `json:"inferred,omitempty" doc:"The fields that go beyond the record, such as human_side.intent."`
	Corrections []EpisodeCorrection `json:"corrections,omitempty"`
	Deprecation string              `json:"deprecation,omitempty" doc:"Why it was deprecated."`
	Extra       []EpisodeExtra      `json:"extra,omitempty" doc:"Keys of the file that the format does not name."`
	Checksum    string              `json:"checksum,omitempty" doc:"Over the whole record."`
}

// EpisodeExtra is a key of a file that Heed only keeps.
type EpisodeExtra struct {
	Path []string `json:"path" doc:"The keys that lead to it."`
	JSON string   `json:"json" doc:"Its value."`
}
