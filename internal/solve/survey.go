package solve

import (
	"context"
	"errors"
	"slices"

	"example.com/sudoku/internal/model"
	"example.com/sudoku/internal/poll"
)

// firstPatience is the guesses allowed for each candidate in the first round of a survey.
const firstPatience = 128

// A Survey finds out which digits each cell holds in any solution of a model.
type Survey struct {
	// Seen has, by cell, the digits of the solutions found so far.
	Seen []model.Digits

	model    *model.Model
	search   Search
	possible []model.Digits // less those refuted so far
	twice    []model.Digits // those seen in two solutions
	first    []string       // by cell and digit: the first solution that has it
}

// A reuser is an engine that can search its model again, and profit from earlier searches.
type reuser interface {
	// restart begins a search within some candidates, for so many guesses or with
	// NoBudget. It tries some digits of each cell first, if it can.
	restart(ctx context.Context, candidates, preferred []model.Digits, guesses uint64) error
}

// StartSurvey begins a survey, which must be closed.
func StartSurvey(ctx context.Context, m *model.Model) *Survey {
	s := &Survey{model: m, search: Start(ctx, m, NoBudget), possible: m.Candidates()}
	s.Seen, s.twice = make([]model.Digits, m.Area()), make([]model.Digits, m.Area())
	s.first = make([]string, m.Area()*m.MaxDigit)
	for _, house := range m.Houses {
		var given model.Digits
		for _, cell := range house.Cells {
			given |= model.Only(int(m.Givens[cell]))
		}
		for _, cell := range house.Cells {
			if m.Givens[cell] == 0 {
				s.possible[cell] &^= given
			}
		}
	}
	return s
}

// Close ends the survey.
func (s *Survey) Close() { s.search.Close() }

// Complete looks for a solution with each digit that has not been seen. Each one that it
// finds shows many, and each failure narrows the later searches. It puts off those that
// take long, since they are often easier once the others are known.
func (s *Survey) Complete(ctx context.Context) error {
	first, err := s.search.Next(ctx)
	if first == "" {
		return err
	}
	s.note(first)
	unseen := make([]model.Digits, len(s.Seen))
	for patience := uint64(firstPatience); !slices.Equal(s.Seen, s.possible); patience *= 2 {
		for cell := range s.possible {
			for digit := range s.possible[cell].All() {
				if s.Seen[cell].Has(digit) {
					continue
				}
				for i, seen := range s.Seen {
					unseen[i] = ^seen
				}
				switch found, err := s.probe(ctx, cell, digit, unseen, 1, patience); {
				case errors.Is(err, poll.ErrBudget):
				case err != nil:
					return err
				case found == 0:
					s.possible[cell] &^= model.Only(digit)
				}
			}
		}
	}
	return nil
}

// Decisive returns the digits of a complete survey that are in just one solution.
func (s *Survey) Decisive(ctx context.Context) ([]model.Digits, error) {
	decisive, near := make([]model.Digits, len(s.Seen)), make([]model.Digits, len(s.Seen))
	for cell, seen := range s.Seen {
		for digit := range seen.All() {
			if s.twice[cell].Has(digit) {
				continue
			}
			// If there is a second solution, there is usually one close to the first.
			for i, known := range []byte(s.first[cell*s.model.MaxDigit+digit-1]) {
				near[i] = model.Only(int(known))
			}
			found, err := s.probe(ctx, cell, digit, near, 2, NoBudget)
			if err != nil {
				return nil, err
			}
			if found == 1 {
				decisive[cell] |= model.Only(digit)
			}
		}
	}
	return decisive, nil
}

// probe notes up to n solutions that have a digit in a cell, and returns how many.
func (s *Survey) probe(ctx context.Context, cell, digit int, preferred []model.Digits, n int, guesses uint64) (int, error) {
	search := s.search
	if engine, ok := search.engine.(reuser); ok {
		candidates := slices.Clone(s.possible)
		candidates[cell] = model.Only(digit)
		if err := engine.restart(ctx, candidates, preferred, guesses); err != nil {
			return 0, err
		}
	} else {
		with, givens := *s.model, []byte(s.model.Givens)
		givens[cell] = byte(digit)
		with.Givens = string(givens)
		search = Start(ctx, &with, NoBudget)
		defer search.Close()
	}
	for found := range n {
		solution, err := search.Next(ctx)
		if solution == "" {
			return found, err
		}
		s.note(solution)
	}
	return n, nil
}

func (s *Survey) note(solution string) {
	for cell, digit := range []byte(solution) {
		first := &s.first[cell*s.model.MaxDigit+int(digit)-1]
		switch {
		case *first == "":
			*first = solution
			s.Seen[cell] |= model.Only(int(digit))
		case *first != solution:
			s.twice[cell] |= model.Only(int(digit))
		}
	}
}

// extend returns the budget that allows so many more guesses.
func extend(meter poll.Meter, guesses uint64) uint64 {
	if guesses == NoBudget {
		return NoBudget
	}
	return meter.Guesses + guesses
}
