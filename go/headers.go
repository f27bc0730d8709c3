package lurcher

import (
	"iter"
	"slices"
)

// Headers are the headers of a message, in order. The elements keep the kind of every name and value, and
// [Headers.Get] and [Headers.All] give plain values.
type Headers []Header

// NewHeader makes a header from a plain value, whose type picks the kind. An int or a uint goes as 64 bits.
func NewHeader[T PlainValue](name string, value T) Header {
	return Header{Name: HeaderString(name), Value: typed(value)}
}

// Get gives the value of the last header with this name, or nil if there is none. Its type is the [PlainValue] that
// matches its kind, or else [HeaderOther].
func (h Headers) Get(name string) any {
	for _, header := range slices.Backward(h) {
		if text, ok := header.Name.(HeaderString); ok && string(text) == name {
			return plain(header.Value)
		}
	}
	return nil
}

// All iterates over the headers whose names are strings, with values as [Headers.Get] gives them.
func (h Headers) All() iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		for _, header := range h {
			if name, ok := header.Name.(HeaderString); ok && !yield(string(name), plain(header.Value)) {
				return
			}
		}
	}
}
