package iss

import (
	"encoding/base64"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"example.com/sudoku"
	"example.com/sudoku/internal/codec/fault"
	"example.com/sudoku/internal/message"
)

// These types become a setter's own rules.

var errDamaged = message.New("its encoded part is damaged or cut short; copy all of it again")

const base64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// swapSigns turns the keys of old links into those of new ones.
var swapSigns = strings.NewReplacer("-", "_", "_", "-")

// sixBits reads the six bits of each character, from the lowest.
func (p *parser) sixBits(text string) (bits []bool) {
	p.spend(len(text))
	for _, c := range []byte(text) {
		value := strings.IndexByte(base64URL, c)
		if value < 0 || p.err != nil {
			p.fail(errDamaged)
			return nil
		}
		for i := range 6 {
			bits = append(bits, value>>i&1 != 0)
		}
	}
	return bits
}

// eachNamed reads lists of cells. An empty argument parts two, and one that starts with
// an underscore names those after it.
func (p *parser) eachNamed(do func(name string, args []string)) {
	name, start := "", 0
	args := append(p.takeAll(), "")
	for i, arg := range args {
		if arg != "" && arg[0] != '_' {
			continue
		}
		if start < i && p.err == nil {
			do(name, args[start:i])
		}
		start = i + 1
		if arg != "" {
			name = ruleName(arg[1:])
		}
	}
}

// ruleName makes a name fit to be a rule's. It changes no solution.
func ruleName(escaped string) string {
	name, err := url.PathUnescape(escaped)
	if err != nil {
		name = escaped
	}
	words := strings.FieldsFunc(strings.ToValidUTF8(name, "?"), unicode.IsControl)
	return fmt.Sprintf("%.80s", strings.Join(words, " "))
}

// pairs reads a key that has a bit for each two digits.
func (p *parser) pairs(key string, all bool) {
	var allowed [][]int
	for i, isSet := range p.sixBits(key) {
		if isSet {
			allowed = append(allowed, []int{i/p.size + 1, i%p.size + 1})
		}
	}
	p.eachNamed(func(name string, args []string) {
		p.spend(len(allowed))
		if cells := p.cellsOf(args); len(cells) > 1 {
			p.rules = append(p.rules, sudoku.Rule{Kind: sudoku.Pairs, Name: name, Cells: cells, Allowed: allowed, All: all})
		}
	})
}

func (p *parser) regex() {
	encoded := p.take()
	decoded, err := base64.RawURLEncoding.DecodeString(encoded)
	regex := string(decoded)
	if strings.Contains(encoded, "%") { // as in old links
		regex, err = url.PathUnescape(encoded)
	}
	if err != nil {
		p.fail(errDamaged)
	}
	regex = strings.Join(strings.Fields(regex), "")
	if !isSharedRegex(regex) {
		p.fail(fault.UnreadRule(regex, name))
	}
	p.eachNamed(func(_ string, args []string) {
		p.spend(len(regex))
		p.rules = append(p.rules, sudoku.Rule{Kind: sudoku.Pattern, Cells: p.cellsOf(args), Regex: regex})
	})
}

// isSharedRegex reports whether a regex means the same to both programs. That one has
// no escapes, anchors or flags, and takes a ? after a repeat to make all of it optional.
func isSharedRegex(regex string) bool {
	regex = strings.ReplaceAll(regex, "[^", "[")
	return !strings.ContainsAny(regex, `\^$:`) &&
		!slices.ContainsFunc([]string{"(?", "+?", "}?"}, func(s string) bool { return strings.Contains(regex, s) })
}

func (p *parser) automata() {
	r, err := decodeNFA(p.take(), p.size)
	p.fail(err)
	p.eachNamed(func(name string, args []string) {
		p.spend(len(r.Transitions))
		r.Name, r.Cells, r.Groups = name, nil, p.segments(args)
		if len(r.Groups) == 1 {
			r.Cells, r.Groups = r.Groups[0], nil
		}
		p.rules = append(p.rules, r)
	})
}

// lookAndSay reads a count and a digit from each two figures.
func (p *parser) lookAndSay() {
	clue := p.take()
	counts := map[int]int{}
	for i := 0; i < len(clue) && p.err == nil; i += 2 {
		digit := p.digit(clue[i+1 : min(i+2, len(clue))])
		if _, repeated := counts[digit]; repeated {
			p.fail(message.New("%v is repeated", digit))
		}
		counts[digit] = p.number(clue[i : i+1])
	}
	p.addCounts(counts, true)
}

func (p *parser) contain(exactly bool) {
	counts := map[int]int{}
	for _, digit := range p.digits(strings.Split(p.take(), "_")) {
		counts[digit]++
	}
	p.addCounts(counts, exactly)
}

// addCounts says how often some cells hold each of some digits.
func (p *parser) addCounts(counts map[int]int, exactly bool) {
	cells := p.cells()
	for _, digit := range slices.Sorted(maps.Keys(counts)) {
		other, name := ".", fmt.Sprintf("%d+ × %d", counts[digit], digit)
		if exactly {
			other, name = "[^"+figure(digit)+"]", fmt.Sprintf("%d × %d", counts[digit], digit)
		}
		regex := fmt.Sprintf("%s*(%s%[1]s*){%[3]d}", other, figure(digit), counts[digit])
		p.rules = append(p.rules, sudoku.Rule{Kind: sudoku.Pattern, Name: name, Cells: cells, Regex: regex})
	}
}
