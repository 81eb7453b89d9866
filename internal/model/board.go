package model

import "sync"

// A HouseKind says where a house comes from.
type HouseKind uint8

// The kinds of house.
const (
	Box HouseKind = iota // or a jigsaw region
	Row
	Column
	Extra // added by a rule
)

// A House is a set of cells that holds each digit once.
type House struct {
	Kind  HouseKind
	Index int // from 0 among its kind; for an extra house, the index of its rule
	Cells []int
}

// A Board is a grid's geometry. Cells are numbered from 0 in reading order.
type Board struct {
	Size                int
	BoxRows, BoxColumns int     // 0 on a jigsaw
	Houses              []House // Size boxes, rows and columns in that order, then any extra
}

// UsualBox returns the squarest box that has no more rows than columns. For a
// prime size it has one row.
func UsualBox(size int) (rows, columns int) {
	rows = 1
	for n := 2; n*n <= size; n++ {
		if size%n == 0 {
			rows = n
		}
	}
	return rows, size / rows
}

var nineByNine = sync.OnceValue(func() Board { return boxed(3, 3) })

// Boxed returns a board whose boxes have the given rows and columns.
func Boxed(rows, columns int) Board {
	if rows == 3 && columns == 3 {
		return nineByNine()
	}
	return boxed(rows, columns)
}

func boxed(rows, columns int) Board {
	size := rows * columns
	b := Jigsaw(size, func(cell int) int { return cell/size/rows*rows + cell%size/columns })
	b.BoxRows, b.BoxColumns = rows, columns
	return b
}

// Jigsaw returns a board whose regions, numbered from 0, replace the boxes.
func Jigsaw(size int, regionOf func(cell int) int) Board {
	// The slice is full, so that appending to a shared board copies it.
	houses := make([]House, 3*size)
	cells := make([]int, 3*size*size)
	for i := range houses {
		houses[i] = House{HouseKind(i / size), i % size, cells[i*size : i*size : (i+1)*size]}
	}
	for cell := range size * size {
		for _, i := range [...]int{regionOf(cell), size + cell/size, 2*size + cell%size} {
			houses[i].Cells = append(houses[i].Cells, cell)
		}
	}
	return Board{Size: size, Houses: houses}
}
