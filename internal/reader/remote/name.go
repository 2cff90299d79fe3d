package remote

// Name says which model judges, so that one model's verdict is not reused as another's.
func (j Judge) Name() string { return j.LLM.Name() }
