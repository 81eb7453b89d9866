package rule

import (
	"errors"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"

	"example.com/sudoku/internal/message"
)

const (
	longestRegex = 10_000 // bytes
	largestRegex = 20_000 // instructions, once repeats are written out

	// figures is what a regex calls each digit, from 0. It matches either case.
	figures = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

var notASCII = regexp.MustCompile(`\\[pPx]|[^[:ascii:]]`)

func parseRegex(regex string) (*syntax.Regexp, error) {
	return syntax.Parse(regex, syntax.Perl|syntax.FoldCase)
}

func checkRegex(r Rule) *message.Message {
	if r.Board.MaxDigit >= len(figures) {
		return message.New("a regex has one character for each digit, so it needs a grid of at most 35×35")
	}
	if len(r.Regex) > longestRegex {
		return message.New("the regex has %d characters; expected at most %d", len(r.Regex), longestRegex)
	}
	// The parser takes milliseconds over each wide class, and no digit needs one.
	if wide := notASCII.FindString(r.Regex); wide != "" {
		return message.New("the regex has %.40q; expected the digits 1 to %c", wide, figures[r.Board.MaxDigit])
	}
	parsed, err := parseRegex(r.Regex)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return message.New("the regex cannot be read at %.40q: %s", bad.Expr, bad.Code)
	}
	return checkAtoms(r, parsed)
}

// checkAtoms refuses what no digit could match, since that is surely a slip.
func checkAtoms(r Rule, e *syntax.Regexp) *message.Message {
	isStray := func(c rune) bool {
		digit, err := strconv.ParseInt(string(c), len(figures), 0)
		return err != nil || digit < 1 || int(digit) > r.Board.MaxDigit
	}
	isBoundary := e.Op == syntax.OpWordBoundary || e.Op == syntax.OpNoWordBoundary
	if isBoundary || e.Op == syntax.OpLiteral && slices.ContainsFunc(e.Rune, isStray) {
		e.Flags = 0
		return message.New("the regex has %.40q; expected the digits 1 to %c", e, figures[r.Board.MaxDigit])
	}
	for _, sub := range e.Sub {
		if problem := checkAtoms(r, sub); problem != nil {
			return problem
		}
	}
	return nil
}

// regexSize returns about how many instructions an expression compiles to, up to a limit.
func regexSize(e *syntax.Regexp) int {
	size := 1 + len(e.Rune)/2
	for _, sub := range e.Sub {
		size += regexSize(sub)
	}
	if e.Op == syntax.OpRepeat {
		size *= max(e.Min, e.Max, 1)
	}
	return min(size, largestRegex+1)
}

// lowerPattern runs the regex as a machine whose state is one instruction. It may go
// several ways at once, so its graph grows only in step with the regex.
func lowerPattern(l *lowering) {
	parsed, _ := parseRegex(l.Regex) // which has been checked
	const instructionSteps = 50      // compiling one costs as much as so many steps
	if size := regexSize(parsed); size > largestRegex || !l.spend(size*instructionSteps) {
		l.tooLarge = true
		return
	}
	program, _ := syntax.Compile(parsed.Simplify()) // which never fails

	// follow appends the instructions that read or match, and that one leads to unaided.
	seenIn, calls, work := make([]int, len(program.Inst)), 0, 0
	var follow func(found []uint32, at uint32, cellsRead int) []uint32
	follow = func(found []uint32, at uint32, cellsRead int) []uint32 {
		work++
		if seenIn[at] == calls || work > looseSteps {
			return found
		}
		seenIn[at] = calls
		inst := &program.Inst[at]
		switch inst.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			return follow(follow(found, inst.Out, cellsRead), inst.Arg, cellsRead)
		case syntax.InstEmptyWidth:
			isStart := syntax.EmptyOp(inst.Arg)&(syntax.EmptyBeginLine|syntax.EmptyBeginText) != 0
			if isStart && cellsRead > 0 || !isStart && cellsRead < len(l.cells) {
				return found
			}
			return follow(found, inst.Out, cellsRead)
		case syntax.InstCapture, syntax.InstNop:
			return follow(found, inst.Out, cellsRead)
		}
		return append(found, at)
	}

	calls++
	m := machine[uint32]{cells: l.cells, clue: l.Regex, starts: follow(nil, uint32(program.Start), 0)}
	m.steps = func(next []uint32, at uint32, i, digit int) []uint32 {
		inst := &program.Inst[at]
		if inst.Op == syntax.InstMatch || inst.Op == syntax.InstFail || !inst.MatchRune(rune(figures[digit])) {
			return next
		}
		calls++
		return follow(next, inst.Out, i+1)
	}
	m.accept = func(at uint32) bool { return program.Inst[at].Op == syntax.InstMatch }
	m.add(l)
	l.spent += work
	l.tooLarge = l.tooLarge || work > looseSteps
}
