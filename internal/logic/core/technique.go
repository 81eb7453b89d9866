package core

import "example.com/sudoku/internal/model"

// A Score is a difficulty in tenths, on the scale of Sudoku Explainer.
type Score int

// A Finder emits the instances of a technique, as the package comment shows.
//
// A function that returns a Finder is marked go:noinline. Otherwise the compiler
// copies the closure into the package's initialiser, and inlines no calls in the copy.
type Finder func(*Search)

// A Technique is a kind of deduction. [Family.Add] makes one, and the methods
// that return it complete its declaration. It does not change after that.
type Technique struct {
	Name  string // such as "hidden-single"; several may share one
	Find  Finder
	needs func(*model.Model) bool

	Score Score // the least that it scores, or 0 if the rater does not use it

	Rank     int // its place in the hint order, or 0 if hints do not use it
	MaxDigit int // that of the largest grid on which hints try it
	Premises []Premise
	Reasons  func(*Position, *Step) // adds the evidence that only a reader needs, to a step that is shown
}

// A Family is the techniques that one package declares.
type Family []*Technique

// Add declares a technique. Nothing tries it unless it is also Rated or Hinted.
func (f *Family) Add(name string, find Finder) *Technique {
	t := &Technique{Name: name, Find: find, MaxDigit: model.MaxSize}
	*f = append(*f, t)
	return t.Seeing(SeeTargets, Pincer, Extra)
}

// OnlyIf keeps the technique to the puzzles on which it is sound and of use.
func (t *Technique) OnlyIf(needs func(*model.Model) bool) *Technique {
	t.needs = needs
	return t
}

// AppliesTo reports whether the technique may be used on a puzzle.
func (t *Technique) AppliesTo(m *model.Model) bool { return t.needs == nil || t.needs(m) }

// Rated puts the technique in the rating order, which goes by score. Classic
// ratings must equal Sudoku Explainer's, so only one for variant rules may join.
func (t *Technique) Rated(score Score) *Technique {
	t.Score = score
	return t
}

// Hinted puts the technique in the hint order, which goes by rank: what a person
// finds easiest comes first. The premises say what its steps rely on, beside
// their branches, so that a hint keeps the earlier steps that they need.
func (t *Technique) Hinted(rank int, premises ...Premise) *Technique {
	t.Rank, t.Premises = rank, premises
	return t
}

// UpTo keeps hints from trying the technique on grids where it is too slow.
func (t *Technique) UpTo(maxDigit int) *Technique {
	t.MaxDigit = maxDigit
	return t
}

// Explained sets the reasons, for a technique that [Technique.Seeing] does not suit.
func (t *Technique) Explained(reasons func(*Position, *Step)) *Technique {
	t.Reasons = reasons
	return t
}
