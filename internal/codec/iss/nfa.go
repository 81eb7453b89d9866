package iss

import (
	"encoding/base64"
	"math/bits"
	"slices"

	"example.com/sudoku"
)

// An automaton is written as base 64 of a stream of bits. Its states are numbered with
// the starts first, and then the others that accept. A symbol is a digit less 1, and the
// one after the last digit parts two groups. After a header, each state has either a
// count and that many symbols with their targets, or a mask of symbols and a target for each.
const (
	listed = iota
	masked
)

// A bitStream is read and written from the highest bit of each byte.
type bitStream struct {
	bytes []byte
	at    int
}

func (s *bitStream) left() int { return 8*len(s.bytes) - s.at }

// read returns zeros past the end, and leaves less than none left.
func (s *bitStream) read(width int) (value int) {
	for range width {
		value <<= 1
		if s.left() > 0 {
			value |= int(s.bytes[s.at/8] >> (7 - s.at%8) & 1)
		}
		s.at++
	}
	return value
}

func (s *bitStream) write(value, width int) {
	for i := width - 1; i >= 0; i-- {
		if s.left() == 0 {
			s.bytes = append(s.bytes, 0)
		}
		s.bytes[s.at/8] |= byte(value>>i&1) << (7 - s.at%8)
		s.at++
	}
}

func width(highest int) int { return bits.Len(uint(highest)) }

// decodeNFA returns a rule that lacks only its cells and name.
func decodeNFA(encoded string, size int) (sudoku.Rule, error) {
	r := sudoku.Rule{Kind: sudoku.Automaton}
	bytes, err := base64.RawURLEncoding.DecodeString(encoded)
	s := bitStream{bytes: bytes}
	layout := s.read(2)
	stateBits := s.read(4) + 1
	symbols := s.read(4) + 1
	starts := s.read(stateBits)
	accepts := s.read(stateBits)
	if err != nil || layout > masked || starts < 1 || starts > 32 {
		return r, errDamaged
	}
	acceptingStarts := s.read(starts)
	for state := range starts + accepts {
		if state < starts {
			r.Start = append(r.Start, state)
		}
		if state >= starts || acceptingStarts>>state&1 != 0 {
			r.Accept = append(r.Accept, state)
		}
	}
	headBits := symbols
	if layout == listed {
		headBits = s.read(4)
	}
	for state := 0; headBits > 0 && s.left() >= headBits && len(r.Transitions) <= mostWork; state++ {
		head, first := s.read(headBits), len(r.Transitions)
		for head > 0 && s.left() >= 0 {
			var symbol int
			if layout == listed {
				symbol = s.read(width(symbols - 1))
				head--
			} else {
				symbol = bits.TrailingZeros(uint(head))
				head &= head - 1
			}
			if to := s.read(stateBits); symbol <= size {
				r.Transitions = addTransition(r.Transitions, first, state, (symbol+1)%(size+1), to)
			}
		}
	}
	if s.left() < 0 {
		return r, errDamaged
	}
	return r, nil
}

// addTransition adds a digit to a recent transition of a state, whose own start at first,
// or else adds a new one.
func addTransition(all []sudoku.Transition, first, from, digit, to int) []sudoku.Transition {
	for i := max(first, len(all)-maxSize); i < len(all); i++ {
		if all[i].To == to {
			if at, found := slices.BinarySearch(all[i].Digits, digit); !found {
				all[i].Digits = slices.Insert(all[i].Digits, at, digit)
			}
			return all
		}
	}
	return append(all, sudoku.Transition{From: from, Digits: []int{digit}, To: to})
}

// encodeNFA writes an automaton with one new start, which does what all the old ones do.
// It reports false if there are too many states or symbols.
func encodeNFA(r sudoku.Rule, size int) (string, bool) {
	numbers := map[int]int{}
	number := func(state int) int {
		if numbers[state] == 0 {
			numbers[state] = len(numbers) + 1
		}
		return numbers[state]
	}
	for _, state := range r.Accept {
		number(state)
	}
	accepts, symbols := len(numbers), size
	if r.Groups != nil {
		symbols++
	}
	type edge struct{ symbol, to int }
	edges, most := map[int][]edge{}, 1
	for _, t := range r.Transitions {
		sources := []int{number(t.From)}
		if slices.Contains(r.Start, t.From) {
			sources = append(sources, 0)
		}
		for _, from := range sources {
			for _, digit := range t.Digits {
				if symbol := (digit + size) % (size + 1); symbol < symbols {
					edges[from] = append(edges[from], edge{symbol, number(t.To)})
				}
			}
			most = max(most, len(edges[from]))
		}
	}
	stateBits := width(max(len(numbers), 1))
	var s bitStream
	s.write(listed, 2)
	s.write(stateBits-1, 4)
	s.write(symbols-1, 4)
	s.write(1, stateBits)
	s.write(accepts, stateBits)
	s.write(0, 1) // a rule has a cell, so its start need not accept
	s.write(width(most), 4)
	for state := range len(numbers) + 1 {
		s.write(len(edges[state]), width(most))
		for _, e := range edges[state] {
			s.write(e.symbol, width(symbols-1))
			s.write(e.to, stateBits)
		}
	}
	return base64.RawURLEncoding.EncodeToString(s.bytes), symbols <= maxSize && stateBits <= 16 && width(most) < 16
}
