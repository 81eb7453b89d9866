package sudoku

import "example.com/sudoku/internal/message"

// ErrNoSolution is the error for a puzzle that no grid solves.
var ErrNoSolution error = message.New("the puzzle has no solution")

// A MultipleError is the error for a puzzle with more than one solution.
type MultipleError struct {
	A, B Grid // two of them
}

func (e *MultipleError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the description that the phrase package translates.
func (e *MultipleError) Unwrap() error { return message.New("the puzzle has more than one solution") }

// A Fault is a way in which input fails to be a puzzle.
type Fault int

// The faults. Later versions may add more.
const (
	BadGrid  Fault = iota + 1 // the wrong number of cells, or a value that is no digit
	BadBoard                  // boxes, regions or candidates that do not fit the grid
	BadRule                   // an unknown or malformed rule
	Clash                     // givens that break a rule, or a position that contradicts the puzzle
)

// An InvalidError is the error for input that is not a puzzle.
type InvalidError struct {
	Fault Fault
	Cells []Cell // those at fault, if any

	description *message.Message
}

func invalid(fault Fault, description *message.Message, cells ...Cell) error {
	return &InvalidError{fault, cells, description}
}

func (e *InvalidError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the description that the phrase package translates.
func (e *InvalidError) Unwrap() error {
	if e.description == nil {
		return message.New("the input is not a puzzle")
	}
	return e.description
}
