package contracts

// ResumeRequest asks what a new instance of an agent should know.
type ResumeRequest struct {
	Agent        string `json:"agent" minLength:"1" maxLength:"200"`
	Human        string `json:"human" minLength:"1" maxLength:"200"`
	Task         string `json:"task,omitempty" maxLength:"20000" doc:"It chooses among the shared experiences and the task history."`
	BudgetTokens int    `json:"budget_tokens,omitempty" minimum:"0" maximum:"50000" doc:"The default is 1500, and the least 200."`
	Language     string `json:"language,omitempty" enum:"en,zh" doc:"The default follows the task, else the episodes."`
}

// Resumption is what an agent resumes from.
type Resumption struct {
	Revision uint64           `json:"revision"`
	Behind   uint64           `json:"behind,omitempty"`
	Matched  bool             `json:"matched" doc:"There are episodes of this agent with this human."`
	Prompt   string           `json:"prompt"`
	Tokens   int              `json:"tokens" doc:"Of the prompt, estimated."`
	Answers  ResumeAnswers    `json:"answers" doc:"What the prompt holds, by question."`
	Loaded   []ResumedEpisode `json:"loaded" doc:"In the order of loading."`
	Omitted  []ResumeOmission `json:"omitted,omitempty"`
}

// ResumeAnswers answers nine questions, as far as the record and the budget go.
type ResumeAnswers struct {
	WhoIAm      []ResumeLine `json:"who_i_am,omitempty"`
	WhoYouAre   []ResumeLine `json:"who_you_are,omitempty"`
	WhatWeAre   []ResumeLine `json:"what_we_are,omitempty"`
	WentThrough []ResumeLine `json:"what_we_went_through,omitempty"`
	Words       []ResumeLine `json:"words_that_changed_me,omitempty"`
	Changed     []ResumeLine `json:"what_changed,omitempty"`
	Why         []ResumeLine `json:"why_i_judge_so,omitempty"`
	Stopped     []ResumeLine `json:"where_i_stopped,omitempty"`
	Next        []ResumeLine `json:"what_comes_next,omitempty"`
}

// ResumeLine is part of an answer.
type ResumeLine struct {
	Text    string `json:"text"`
	Episode string `json:"episode"`
	Settled bool   `json:"settled" doc:"Its episode is stable."`
}

// ResumedEpisode is an episode that was loaded.
type ResumedEpisode struct {
	ID       string          `json:"id"`
	Priority EpisodePriority `json:"priority" enum:"P0,P1,P2,P3,P4,P5"`
	Settled  bool            `json:"settled"`
	Brief    bool            `json:"brief,omitempty" doc:"There was room only for its conclusion."`
}

// ResumeOmission counts the episodes of one priority that were left out for one reason.
type ResumeOmission struct {
	Priority EpisodePriority `json:"priority" enum:"P0,P1,P2,P3,P4,P5"`
	Reason   string          `json:"reason" enum:"budget,unrelated,passing,deprecated,outdated,broken"`
	Count    int             `json:"count"`
	IDs      []string        `json:"ids" doc:"The first 20."`
}
