package classic

// corners returns the candidates from the first cell of each box of a trio on.
func corners(c *Candidates, t int) (a, b, d *[21]uint16) {
	return (*[21]uint16)(c[3*t:]), (*[21]uint16)(c[27+(t+1)%3*3:]), (*[21]uint16)(c[54+(t+2)%3*3:])
}

var offsetInBox = [9]uint8{0, 1, 2, 9, 10, 11, 18, 19, 20}

func (p *portableFrames) load(depth int, c *Candidates) {
	for t := range 3 {
		to := &p[depth][t]
		top, middle, bottom := corners(c, t)
		for k, i := range offsetInBox {
			to.cells[k] = uint32(top[i]) | uint32(middle[i])<<fieldBits | uint32(bottom[i])<<(2*fieldBits)
		}
		to.sumLines()
		to.placed, to.settled = 0, false
	}
}

func (p *portableFrames) unload(depth int, c *Candidates) {
	for t := range 3 {
		top, middle, bottom := corners(c, t)
		for k, i := range offsetInBox {
			cell := p[depth][t].cells[k]
			top[i] = uint16(cell & allDigits)
			middle[i] = uint16(cell >> fieldBits & allDigits)
			bottom[i] = uint16(cell >> (2 * fieldBits))
		}
	}
}

var (
	// candidatesOf is indexed by a given's byte, less zero.
	candidatesOf = [256]uint16{allDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256, 256 + '.' - '0': allDigits}
	digitOf      = [allDigits + 1]byte{1: 1, 2: 2, 4: 3, 8: 4, 16: 5, 32: 6, 64: 7, 128: 8, 256: 9}
)

func (p *portableFrames) read(givens *[81]byte, zero byte) {
	var c Candidates
	for i, given := range givens {
		c[i] = candidatesOf[given-zero]
	}
	p.load(0, &c)
}

func (p *portableFrames) write(depth int, to *[81]byte, zero byte) {
	var c Candidates
	p.unload(depth, &c)
	for i, mask := range &c {
		to[i] = zero + digitOf[mask&allDigits]
	}
}

func (p *portableFrames) restrict(cell int, digits uint16) {
	row, column := cell/9, cell%9
	t := &p[0][(column/3+3-row/3)%3]
	t.cells[row%3*3+column%3] &^= uint32(allDigits&^digits) << (row / 3 * fieldBits)
	t.sumLines()
}
