package sudoku

import (
	"context"
	"iter"

	"example.com/sudoku/internal/solve"
)

// Solve returns the puzzle's solution, having proved that there is no other.
// If there is none the error is [ErrNoSolution], and if there are several it is
// a [*MultipleError].
func (p *Puzzle) Solve(ctx context.Context) (Grid, error) {
	if p.isImpossible(ctx) {
		return Grid{}, ErrNoSolution
	}
	search := solve.Start(ctx, p.model(), solve.NoBudget)
	defer search.Close()
	first, err := p.next(ctx, &search)
	if err != nil {
		return Grid{}, err
	}
	switch second, err := search.Next(ctx); {
	case err != nil:
		return Grid{}, err
	case second != "":
		return Grid{}, &MultipleError{first, p.grid(second)}
	}
	return first, nil
}

// First returns any one solution, without looking for another.
// If there is none the error is [ErrNoSolution].
func (p *Puzzle) First(ctx context.Context) (Grid, error) {
	if p.isImpossible(ctx) {
		return Grid{}, ErrNoSolution
	}
	search := solve.Start(ctx, p.model(), solve.NoBudget)
	defer search.Close()
	return p.next(ctx, &search)
}

// isImpossible reports whether there is plainly no solution. A context that has ended
// is left for the search to report.
func (p *Puzzle) isImpossible(ctx context.Context) bool {
	return p.internal().Impossible() != nil && ctx.Err() == nil
}

func (p *Puzzle) next(ctx context.Context, search *solve.Search) (Grid, error) {
	switch values, err := search.Next(ctx); {
	case err != nil:
		return Grid{}, err
	case values == "":
		return Grid{}, ErrNoSolution
	default:
		return p.grid(values), nil
	}
}

// Solutions yields every solution once, in no particular order, and in memory
// that does not grow with their number. If the context ends first, the last
// thing it yields is that error.
func (p *Puzzle) Solutions(ctx context.Context) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		if p.isImpossible(ctx) {
			return
		}
		search := solve.Start(ctx, p.model(), solve.NoBudget)
		defer search.Close()
		for {
			values, err := search.Next(ctx)
			if err != nil {
				yield(Grid{}, err)
			}
			if values == "" || !yield(p.grid(values), nil) {
				return
			}
		}
	}
}

// TrueCandidates returns, for each cell in reading order, the digits that it holds in any
// solution. If there is none the error is [ErrNoSolution]. If the context ends first, it
// returns that error together with the digits found so far.
func (p *Puzzle) TrueCandidates(ctx context.Context) ([]Digits, error) {
	if p.isImpossible(ctx) {
		return nil, ErrNoSolution
	}
	survey := solve.StartSurvey(ctx, p.model())
	defer survey.Close()
	err := survey.Complete(ctx)
	if err == nil && survey.Seen[0] == 0 {
		return nil, ErrNoSolution
	}
	return convert(survey.Seen, exportDigits), err
}

// Count returns the number of solutions, or limit if that is less. A limit of 0
// means none. If the context ends first, Count returns its error together with
// the number found so far. It uses one goroutine; a [Counter] can use more.
func (p *Puzzle) Count(ctx context.Context, limit uint64) (uint64, error) {
	return Counter{Limit: limit}.Count(ctx, p)
}

// A Counter has options for a long count.
type Counter struct {
	// Limit stops the count when it has found that many, unless it is 0.
	Limit uint64

	// Threads is the most goroutines to count on. Less than 1 means 1.
	Threads int

	// Progress, if not nil, is told often how many have been found so far. Calls
	// do not overlap, and the count waits for them.
	Progress func(found uint64)
}

// Count is [Puzzle.Count] with the counter's options.
func (c Counter) Count(ctx context.Context, p *Puzzle) (uint64, error) {
	if p.isImpossible(ctx) {
		return 0, nil
	}
	return solve.Count(ctx, p.model(), solve.CountOptions{Limit: c.Limit, Threads: c.Threads, Progress: c.Progress})
}
