package literal

import (
	"iter"
	"slices"
	"strings"
)

// A tape is a parsed text. It has a node for each key and value, in the order of the text, and
// a [Value] is made from one only when it is asked for. A tree of values would take thirty
// times the memory of a text such as [0,0,0]; a tape takes at most four.
//
// A node is one to three words. The first is its offset in the text, and its kind:
//
//	bare            first
//	quoted          first, the offset of the closing quote
//	escaped         first, its start in unescaped, its end there
//	array, object   first, the index of the node after its last item
type tape struct {
	text      string
	words     []uint32
	unescaped strings.Builder
}

// The kinds of node are the shapes, and one more for a string that has escapes.
const (
	escaped  = Object + 1
	kindBits = 3
)

func firstOf(kind Shape, offset int) uint32 { return uint32(offset)<<kindBits | uint32(kind) }

// add starts a node.
func (t *tape) add(kind Shape, offset int, rest ...int) {
	t.words = append(t.words, firstOf(kind, offset))
	for _, word := range rest {
		t.words = append(t.words, uint32(word))
	}
}

func (t *tape) kind(node uint32) Shape { return Shape(t.words[node] & (1<<kindBits - 1)) }

func (t *tape) offset(node uint32) uint32 { return t.words[node] >> kindBits }

// after returns the node that follows one and its items.
func (t *tape) after(node uint32) uint32 {
	switch t.kind(node) {
	case Bare:
		return node + 1
	case Quoted:
		return node + 2
	case escaped:
		return node + 3
	default:
		return t.words[node+1]
	}
}

// textOf returns the text of a node, or "" for one that has items.
func (t *tape) textOf(node uint32) string {
	switch t.kind(node) {
	case Bare:
		return firstWord(t.text[t.offset(node):])
	case Quoted:
		return t.text[t.offset(node)+1 : t.words[node+1]]
	case escaped:
		return t.unescaped.String()[t.words[node+1]:t.words[node+2]]
	default:
		return ""
	}
}

// value returns the value of a node. Its line is counted from that of an earlier value.
func (t *tape) value(node uint32, key string, earlier *Value) Value {
	v := Value{Shape: t.kind(node), Key: key, Text: t.textOf(node), tape: t, node: node}
	if v.Shape == escaped {
		v.Shape = Quoted
	}
	v.Line = earlier.Line + int32(strings.Count(t.text[t.offset(earlier.node):t.offset(node)], "\n"))
	return v
}

// span returns the first node inside a value, and the one after the last. They are equal if
// it has no items.
func (v *Value) span() (first, end uint32) {
	if v == nil || v.Shape < Array {
		return 0, 0
	}
	return v.node + 2, v.tape.after(v.node)
}

// A Cursor goes through the items of an array or an object.
type Cursor struct {
	last      Value
	next, end uint32
	hasKeys   bool
}

// Cursor returns a cursor at the first item, if the value has any.
func (v *Value) Cursor() (c Cursor) {
	c.next, c.end = v.span()
	if c.next < c.end {
		c.last, c.hasKeys = *v, v.Shape == Object
	}
	return c
}

// Next returns the next item, or false after the last.
func (c *Cursor) Next() (Value, bool) {
	if c.next == c.end {
		return Value{}, false
	}
	t, key := c.last.tape, ""
	if c.hasKeys {
		key = t.textOf(c.next)
		c.next = t.after(c.next)
	}
	c.last = t.value(c.next, key, &c.last)
	c.next = t.after(c.next)
	return c.last, true
}

// All yields the items of an array or the fields of an object, with their indices.
func (v *Value) All() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) { v.each(yield) }
}

// List yields the items of an array, and none of anything else.
func (v *Value) List() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		if v.Is(Array) {
			v.each(yield)
		}
	}
}

func (v *Value) each(yield func(int, Value) bool) {
	c := v.Cursor()
	for i := 0; ; i++ {
		item, ok := c.Next()
		if !ok || !yield(i, item) {
			return
		}
	}
}

// Any reports whether some item of an array passes a test.
func (v *Value) Any(test func(Value) bool) bool {
	for _, item := range v.List() {
		if test(item) {
			return true
		}
	}
	return false
}

// HasItems reports whether the value is an array or an object that is not empty.
func (v *Value) HasItems() bool {
	first, end := v.span()
	return first < end
}

// Len counts the items of an array. It is 0 for anything else.
func (v *Value) Len() (n int) {
	if !v.Is(Array) {
		return 0
	}
	for node, end := v.span(); node < end; node = v.tape.after(node) {
		n++
	}
	return n
}

// At returns the item of an array at an index, or nil. It walks past the items before that.
func (v *Value) At(index int) *Value {
	if item, ok := v.at(index); ok {
		return &item
	}
	return nil
}

func (v *Value) at(index int) (Value, bool) {
	for i, item := range v.List() {
		if i == index {
			return item, true
		}
	}
	return Value{}, false
}

// Get returns the first field of an object that has one of the keys, or nil.
func (v *Value) Get(keys ...string) *Value {
	if field, ok := v.get(keys); ok {
		return &field
	}
	return nil
}

// get is apart from Get so that Get is inlined, and its result can stay on the stack.
func (v *Value) get(keys []string) (Value, bool) {
	if !v.Is(Object) {
		return Value{}, false
	}
	t := v.tape
	for node, end := v.span(); node < end; node = t.after(t.after(node)) {
		if key := t.textOf(node); slices.Contains(keys, key) {
			return t.value(t.after(node), key, v), true
		}
	}
	return Value{}, false
}
