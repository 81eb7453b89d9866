package hexadoku

// The generator in ../_asm mirrors the layout of these types.

// A frame is a whole grid in sixteen vectors: cell k of box b is at slot 16*k + b.
type frame [256]uint16

// A workspace is what the assembly uses besides the stack.
type workspace struct {
	weights frame      // how much each cell has had to do with recent conflicts
	_       frame      // the position that propagate last began with
	_       [2]frame   // a sweep's draft, and its singles
	_       [16]uint16 // the digits that the sweep before had placed
}

// memory is large enough that Go puts it on a page boundary, which keeps its
// vectors from straddling cache lines.
type memory struct {
	work  workspace
	stack [256 + 1]frame // every guess decides a cell
}

// A status is how propagation ended.
type status int

const (
	stalled status = iota // it takes a guess to go on
	dead                  // there is a contradiction
	solved
)

// slots gives the slot of each cell in reading order.
var slots = func() (ofCell [256]uint8) {
	for cell := range ofCell {
		row, column := cell/16, cell%16
		ofCell[cell] = uint8(16*(row%4*4+column%4) + row/4*4 + column/4)
	}
	return ofCell
}()

func (f *frame) load(c *Candidates) {
	for cell, slot := range &slots {
		f[slot] = c[cell]
	}
}

func (f *frame) unload(c *Candidates) {
	for cell, slot := range &slots {
		c[cell] = f[slot]
	}
}
