package phrase

import (
	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// describe returns a technique's name, and what words its reason.
func describe(t sudoku.Technique) (name text, reason func(*wording)) {
	switch t {
	case "full-house":
		return message.New("full house"), (*wording).fullHouse
	case "hidden-single":
		return message.New("hidden single"), (*wording).hiddenSingle
	case "naked-single":
		return message.New("naked single"), (*wording).nakedSingle
	case "pointing":
		return message.New("pointing"), (*wording).lockedCandidates
	case "claiming":
		return message.New("claiming"), (*wording).lockedCandidates
	case "naked-pair":
		return message.New("naked pair"), (*wording).nakedSet
	case "naked-triple":
		return message.New("naked triple"), (*wording).nakedSet
	case "naked-quad":
		return message.New("naked quad"), (*wording).nakedSet
	case "hidden-pair":
		return message.New("hidden pair"), (*wording).hiddenSet
	case "hidden-triple":
		return message.New("hidden triple"), (*wording).hiddenSet
	case "hidden-quad":
		return message.New("hidden quad"), (*wording).hiddenSet
	case "x-wing":
		return message.New("X-wing"), (*wording).fish
	case "swordfish":
		return message.New("swordfish"), (*wording).fish
	case "jellyfish":
		return message.New("jellyfish"), (*wording).fish
	case sudoku.Trial:
		return message.New("trial placement"), (*wording).trial
	}
	return string(t), (*wording).conclude
}
