package source

// FromText returns a reader of text that has been decoded already. It needs no Start.
func FromText(text string) *Reader { return &Reader{Unread: []byte(text), ended: true} }
