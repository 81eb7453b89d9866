// Package vector lets a generator write AVX2 as expressions over sixteen
// 16-bit lanes. Each function emits its instruction and returns the register
// that holds the result. avo never spills, so a generator must keep at most
// sixteen values alive.
package vector

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Size is the length of a vector in bytes.
const Size = 32

// A Value is a vector in a register or in memory.
type Value = operand.Op

// A Register is a vector that can be assigned to.
type Register = reg.VecVirtual

// An instruction takes its operands in Go's order: right, left, result.
type instruction func(right, left, result operand.Op)

func fixed(emit func(...operand.Op)) instruction {
	return func(right, left, result operand.Op) { emit(right, left, result) }
}

// apply emits left OP right. Only the right operand may be in memory.
func apply(emit instruction, left, right Value) Register {
	if operand.IsMem(left) {
		left = Load(left)
	}
	result := build.YMM()
	emit(right, left, result)
	return result
}

// fold joins values with a commutative instruction.
func fold(emit instruction, a, b Value, more []Value) Register {
	if operand.IsMem(a) {
		a, b = b, a
	}
	result := apply(emit, a, b)
	for _, v := range more {
		result = apply(emit, result, v)
	}
	return result
}

// Load copies v into a new register.
func Load(v Value) Register {
	result := build.YMM()
	build.VMOVDQU(v, result)
	return result
}

// Store writes v to a register or to memory.
func Store(to, v Value) { build.VMOVDQU(v, to) }

// Zero returns 0 in every lane.
func Zero() Register { return Load(Splat(0)) }

// And returns a & b & ...
func And(a, b Value, more ...Value) Register { return fold(build.VPAND, a, b, more) }

// Or returns a | b | ...
func Or(a, b Value, more ...Value) Register { return fold(build.VPOR, a, b, more) }

// Xor returns a ^ b.
func Xor(a, b Value) Register { return fold(build.VPXOR, a, b, nil) }

// AndNot returns a &^ b.
func AndNot(a, b Value) Register { return apply(build.VPANDN, b, a) }

// Add returns a + b + ...
func Add(a, b Value, more ...Value) Register { return fold(fixed(build.VPADDW), a, b, more) }

// AddClamped returns a + b + ..., or 0xFFFF if that is less.
func AddClamped(a, b Value, more ...Value) Register { return fold(fixed(build.VPADDUSW), a, b, more) }

// Sub returns a - b.
func Sub(a, b Value) Register { return apply(fixed(build.VPSUBW), a, b) }

// SubClamped returns a - b, or 0 if b is greater.
func SubClamped(a, b Value) Register { return apply(fixed(build.VPSUBUSW), a, b) }

// Mul returns the low half of a * b.
func Mul(a, b Value) Register { return fold(fixed(build.VPMULLW), a, b, nil) }

// MulHigh returns the high half of the unsigned a * b.
func MulHigh(a, b Value) Register { return fold(fixed(build.VPMULHUW), a, b, nil) }

// Max returns the unsigned maximum.
func Max(a, b Value) Register { return fold(fixed(build.VPMAXUW), a, b, nil) }

// Min returns the unsigned minimum.
func Min(a, b Value) Register { return fold(fixed(build.VPMINUW), a, b, nil) }

// Equal returns 0xFFFF where a == b, else 0.
func Equal(a, b Value) Register { return fold(fixed(build.VPCMPEQW), a, b, nil) }

// Greater returns 0xFFFF where the signed a > b, else 0.
func Greater(a, b Value) Register { return apply(fixed(build.VPCMPGTW), a, b) }

// Where returns v where condition is positive, and 0 where it is 0.
func Where(condition, v Value) Register { return apply(build.VPSIGNW, v, condition) }

// ShiftLeft returns v << bits.
func ShiftLeft(v Value, bits uint8) Register { return apply(fixed(build.VPSLLW), v, operand.U8(bits)) }

// ShiftRight returns v >> bits.
func ShiftRight(v Value, bits uint8) Register { return apply(fixed(build.VPSRLW), v, operand.U8(bits)) }

// Shuffle returns table[index] for each byte, within each 128-bit half.
// An index with its top bit set gives 0.
func Shuffle(table, index Value) Register { return apply(fixed(build.VPSHUFB), table, index) }

// Quarters returns the 64-bit quarters of v numbered a, b, c and d.
func Quarters(v Value, a, b, c, d uint8) Register {
	result := build.YMM()
	build.VPERMQ(operand.U8(a|b<<2|c<<4|d<<6), v, result)
	return result
}

// Broadcast returns the low word of a general register in every lane.
func Broadcast(from reg.GPVirtual) Register {
	result := build.YMM()
	build.VMOVD(from.As32(), result.AsX())
	build.VPBROADCASTW(result.AsX(), result)
	return result
}

// ByteMask returns the top bit of each byte: two bits for each lane.
func ByteMask(v Register) reg.GPVirtual {
	result := build.GP32()
	build.VPMOVMSKB(v, result)
	return result
}

// Lowest returns the least lane of v.
func Lowest(v Register) reg.GPVirtual {
	half, result := build.XMM(), build.GP64()
	build.VEXTRACTI128(operand.U8(1), v, half)
	build.VPMINUW(v.AsX(), half, half)
	build.VPHMINPOSUW(half, half)
	build.VMOVD(half, result.As32())
	build.MOVWQZX(result.As16(), result)
	return result
}

// Transpose exchanges rows and columns of the 8×8 words in each 128 bits, of
// vectors of any width.
func Transpose(rows [8]Register) [8]Register {
	steps := [3][2]instruction{
		{fixed(build.VPUNPCKLWD), fixed(build.VPUNPCKHWD)},
		{fixed(build.VPUNPCKLDQ), fixed(build.VPUNPCKHDQ)},
		{fixed(build.VPUNPCKLQDQ), fixed(build.VPUNPCKHQDQ)},
	}
	for step, interleave := range steps {
		var next [8]Register
		span := 1 << step
		for first := 0; first < 8; first += 2 * span {
			for i := range span {
				a, b := rows[first+i], rows[first+i+span]
				for half, emit := range interleave {
					result := build.YMM()
					if a.Size() > Size {
						result = build.ZMM()
					}
					emit(b, a, result)
					next[first+2*i+half] = result
				}
			}
		}
		rows = next
	}
	return rows
}

// At returns the i-th vector from base.
func At(base operand.Mem, i int) operand.Mem { return base.Offset(i * Size) }

// Pointer loads a pointer argument, and returns the memory it points to.
func Pointer(name string) operand.Mem { return operand.Mem{Base: Argument(name)} }

// Argument loads a word-sized argument.
func Argument(name string) reg.GPVirtual {
	result := build.GP64()
	build.Load(build.Param(name), result)
	return result
}

// Return leaves a function that used vectors.
func Return() {
	build.VZEROUPPER()
	build.RET()
}

var constants = map[[16]uint16]operand.Mem{}

// Constant returns read-only memory that holds lane(i) in lane i.
func Constant(name string, lane func(i int) int) operand.Mem {
	var words [16]uint16
	for i := range words {
		words[i] = uint16(lane(i))
	}
	if _, ok := constants[words]; !ok {
		constants[words] = build.GLOBL(name, attr.RODATA|attr.NOPTR)
		for i := 0; i < 16; i += 4 {
			w := words[i:]
			build.DATA(2*i, operand.U64(uint64(w[0])|uint64(w[1])<<16|uint64(w[2])<<32|uint64(w[3])<<48))
		}
	}
	return constants[words]
}

// Splat returns a constant with word in every lane.
func Splat(word int) operand.Mem {
	return Constant(fmt.Sprintf("all%04X", uint16(word)), func(int) int { return word })
}

// Table returns a constant for [Shuffle], with entry(i) in byte i of each half.
func Table(name string, entry func(i int) int) operand.Mem {
	return Constant(name, func(i int) int { return entry(2*i%16)&0xFF | entry(2*i%16+1)<<8 })
}
