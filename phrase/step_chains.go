package phrase

import (
	"slices"

	"example.com/sudoku"
	"example.com/sudoku/internal/logic/chains"
	"example.com/sudoku/internal/message"
)

var chainTechniques = []description{
	{chains.XChain, message.New("X-chain"), (*wording).alternatingChain},
	{chains.XYChain, message.New("XY-chain"), (*wording).alternatingChain},
	{chains.AIC, message.New("alternating chain"), (*wording).alternatingChain},
	{chains.Nishio, message.New("Nishio"), (*wording).forcingChain},
	{chains.Forcing, message.New("forcing chain"), (*wording).forcingChain},
	{chains.Dynamic, message.New("dynamic forcing chain"), (*wording).forcingChain},
}

func (w *wording) claim(c sudoku.Claim) string {
	if c.True {
		return c.Cell.String() + "=" + w.digit(c.Digit)
	}
	return c.Cell.String() + "≠" + w.digit(c.Digit)
}

// why says what makes a link hold.
func (w *wording) why(l sudoku.Link) text {
	switch inHouse := l.House != (sudoku.House{}); {
	case l.Rule != 0:
		return w.rule(l.Rule)
	case inHouse && l.To.True:
		return message.New("last place in %v", w.house(l.House))
	case inHouse:
		return w.house(l.House)
	case l.To.True:
		return message.New("last candidate")
	}
	return message.New("same cell")
}

// suppose words a chain link by link. Where a link does not carry on from the one
// before, it starts a new run from a claim that has already been reached.
func (w *wording) suppose(chain sudoku.Chain) {
	if len(chain.Links) == 0 {
		w.say(message.New("one case is %v itself.", w.claim(chain.Assume)))
		return
	}
	run, last := text(w.claim(chain.Assume)), chain.Assume
	for i, link := range chain.Links {
		if i == 0 {
			run, last = message.New("if %v, then %v (%v)", run, w.claim(link.To), w.why(link)), link.To
			continue
		}
		if link.From != last && !slices.Contains(link.Also, last) {
			w.say(message.New("%v.", run))
			run = message.New("also %v", w.claim(link.From))
		}
		run, last = message.New("%v → %v (%v)", run, w.claim(link.To), w.why(link)), link.To
	}
	w.say(message.New("%v.", run))
}

// end returns what a chain shows.
func end(chain sudoku.Chain) sudoku.Claim {
	if len(chain.Links) == 0 {
		return chain.Assume
	}
	return chain.Links[len(chain.Links)-1].To
}

func (w *wording) alternatingChain() {
	chain := w.Chains[0]
	w.suppose(chain)
	if first, last := chain.Assume.Candidate, end(chain).Candidate; first == last {
		w.say(message.New("that contradicts itself, so %v.", w.truth(first)))
		w.remove()
	} else {
		w.say(message.New("so %v or %v.", w.truth(first), w.truth(last)))
		w.say(message.New("either way, remove %v.", w.removals()))
	}
}

func (w *wording) forcingChain() {
	first, second := w.Chains[0], w.Chains[1]
	if first.Assume == second.Assume {
		w.suppose(sudoku.Chain{Assume: first.Assume, Links: merge(first.Links, second.Links)})
		w.say(message.New("%v and %v cannot both be true.", w.claim(end(first)), w.claim(end(second))))
		w.conclude()
		return
	}
	assumed := each(w.Chains, func(c sudoku.Chain) sudoku.Candidate { return c.Assume.Candidate })
	switch {
	case len(w.Houses) > 0:
		w.say(message.New("%v must have its %v in %v.",
			w.bases(), w.digit(first.Assume.Digit), either(cellsOf(assumed))))
	case len(w.Cells) > 0:
		w.say(message.New("%v can only be %v.", first.Assume.Cell, w.anyOf(digitsOf(assumed))))
	}
	for _, chain := range w.Chains {
		w.suppose(chain)
	}
	w.say(message.New("in every case %v.", w.claim(end(first))))
	w.conclude()
}

// merge joins two chains from one assumption, without the links that they share.
func merge(first, second []sudoku.Link) []sudoku.Link {
	merged := slices.Clone(first)
	for _, link := range second {
		if !slices.ContainsFunc(first, func(l sudoku.Link) bool { return l.To == link.To }) {
			merged = append(merged, link)
		}
	}
	return merged
}
