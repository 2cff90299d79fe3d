package relevance

// Forget drops what is remembered of items' words.
func (r *Ranker) Forget() {
	r.profileOf("") // the first use makes the cache
	r.profiles.Purge()
}
