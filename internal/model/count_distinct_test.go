package model

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// legalDigits tries every filling, and returns the digits of those whose first counts the rest.
func legalDigits(open []Digits) []Digits {
	legal, filling := make([]Digits, len(open)), make([]int, len(open))
	var fill func(i int)
	fill = func(i int) {
		if i < len(open) {
			for filling[i] = range open[i].All() {
				fill(i + 1)
			}
			return
		}
		if filling[0] == len(slices.Compact(slices.Sorted(slices.Values(filling[1:])))) {
			for cell, digit := range filling {
				legal[cell] |= Only(digit)
			}
		}
	}
	fill(0)
	return legal
}

func TestCountDistinctKeepsEveryLegalFilling(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		open, choices := make([]Digits, 2+r.IntN(6)), 1+r.IntN(3)
		for i := range len(open) * choices {
			open[i%len(open)] |= Only(1 + r.IntN(5))
		}
		legal, kept := legalDigits(open), slices.Clone(open)
		_, ok := CountDistinct{}.Filter(nil, kept, 0)
		isLegal := legal[0] != 0
		if ok != isLegal && (isLegal || choices == 1) {
			t.Fatalf("%b: got %t; want %t", open, ok, isLegal)
		}
		for i := range legal {
			if legal[i]&^kept[i] != 0 {
				t.Fatalf("%b: got %b; want at least %b", open, kept, legal)
			}
		}
	}
}
