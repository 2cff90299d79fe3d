package builtin

// Forget drops the messages that wait between Split and Tag.
func (r *Reader) Forget() {
	r.handover.mu.Lock()
	defer r.handover.mu.Unlock()
	clear(r.handover.slots[:])
}
