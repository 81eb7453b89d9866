package phrase

import (
	"sync"

	"example.com/sudoku"
	"example.com/sudoku/internal/message"
)

// A description is a technique's name, and what words its reason.
type description struct {
	name   text
	reason func(*wording)
}

var descriptions = sync.OnceValue(func() map[sudoku.Technique]description {
	return map[sudoku.Technique]description{
		"full-house":            {message.New("full house"), (*wording).fullHouse},
		"hidden-single":         {message.New("hidden single"), (*wording).hiddenSingle},
		"naked-single":          {message.New("naked single"), (*wording).nakedSingle},
		"pointing":              {message.New("pointing"), (*wording).lockedCandidates},
		"claiming":              {message.New("claiming"), (*wording).lockedCandidates},
		"naked-pair":            {message.New("naked pair"), (*wording).nakedSet},
		"naked-triple":          {message.New("naked triple"), (*wording).nakedSet},
		"naked-quad":            {message.New("naked quad"), (*wording).nakedSet},
		"hidden-pair":           {message.New("hidden pair"), (*wording).hiddenSet},
		"hidden-triple":         {message.New("hidden triple"), (*wording).hiddenSet},
		"hidden-quad":           {message.New("hidden quad"), (*wording).hiddenSet},
		"x-wing":                {message.New("X-wing"), (*wording).fish},
		"swordfish":             {message.New("swordfish"), (*wording).fish},
		"jellyfish":             {message.New("jellyfish"), (*wording).fish},
		"finned-x-wing":         {message.New("finned X-wing"), (*wording).finnedFish},
		"sashimi-x-wing":        {message.New("sashimi X-wing"), (*wording).finnedFish},
		"finned-swordfish":      {message.New("finned swordfish"), (*wording).finnedFish},
		"sashimi-swordfish":     {message.New("sashimi swordfish"), (*wording).finnedFish},
		"finned-jellyfish":      {message.New("finned jellyfish"), (*wording).finnedFish},
		"sashimi-jellyfish":     {message.New("sashimi jellyfish"), (*wording).finnedFish},
		"skyscraper":            {message.New("skyscraper"), (*wording).twoPairs},
		"two-string-kite":       {message.New("two-string kite"), (*wording).twoPairs},
		"turbot-fish":           {message.New("turbot fish"), (*wording).twoPairs},
		"empty-rectangle":       {message.New("empty rectangle"), (*wording).emptyRectangle},
		"xy-wing":               {message.New("XY-wing"), (*wording).wing},
		"xyz-wing":              {message.New("XYZ-wing"), (*wording).wing},
		"w-wing":                {message.New("W-wing"), (*wording).wWing},
		"simple-colouring":      {message.New("simple colouring"), (*wording).colouring},
		"multi-colouring":       {message.New("multi-colouring"), (*wording).colouring},
		"unique-rectangle":      {message.New("unique rectangle"), (*wording).rectangle},
		"hidden-rectangle":      {message.New("hidden rectangle"), (*wording).rectangle},
		"bug":                   {message.New("BUG"), (*wording).bug},
		"x-chain":               {message.New("X-chain"), (*wording).alternatingChain},
		"xy-chain":              {message.New("XY-chain"), (*wording).alternatingChain},
		"alternating-chain":     {message.New("alternating chain"), (*wording).alternatingChain},
		"als-xz":                {message.New("ALS-XZ"), (*wording).alsXZ},
		"nishio":                {message.New("Nishio"), (*wording).forcingChain},
		"forcing-chain":         {message.New("forcing chain"), (*wording).forcingChain},
		"dynamic-forcing-chain": {message.New("dynamic forcing chain"), (*wording).forcingChain},
		"pair-support":          {message.New("pair support"), (*wording).pairSupport},
		"sum-remainder":         {message.New("sum remainder"), (*wording).sum},
		"sum-bounds":            {message.New("sum bounds"), (*wording).sum},
		"sum-combination":       {message.New("sum combination"), (*wording).sum},
		"cage-combination":      {message.New("cage combination"), (*wording).sum},
		"innies-outies":         {message.New("innies and outies"), (*wording).sum},
		sudoku.Trial:            {message.New("trial placement"), (*wording).trial},
	}
})

func describe(t sudoku.Technique) (name text, reason func(*wording)) {
	if d, ok := descriptions()[t]; ok {
		return d.name, d.reason
	}
	return string(t), (*wording).conclude
}
