package format

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/sudoku/internal/codec/lex"
)

var layoutSeeds = flag.Int("layouts", 600, "how many random layouts TestDamageIsNeverMisread tries")

// A shape is the size of a grid and of its boxes.
type shape struct{ size, rows, columns int }

// randomPuzzle returns a line with a part of a shuffled solution, so its givens never clash.
// Sparse ones matter most, since a splice of them need not clash either.
func randomPuzzle(random *rand.Rand, s shape) string {
	digits, share := random.Perm(s.size), 0.15+0.35*random.Float64()
	if s.size > 9 {
		share = 0.45
	}
	line := make([]byte, s.size*s.size)
	for i := range line {
		row, column := i/s.size, i%s.size
		digit := digits[(row%s.rows*s.columns+row/s.rows+column)%s.size] + 1
		line[i] = '.'
		if random.Float64() < share || row == 1 && digit == s.size {
			line[i] = lex.Alphabet[digit]
		}
	}
	return string(line)
}

// A style is one way to write a file of grids. In its patterns, N is a number.
type style struct {
	shape
	blank, cell, stack string // what stands for a blank, between cells, and between boxes
	row                string // with @ for the cells
	bands              []string
	above, below       []string // of each grid
	between            []string
	margin             string
	titled             bool
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomStyle(random *rand.Rand) style {
	nine := shape{9, 3, 3}
	s := style{shape: pick(random, nine, nine, nine, nine, shape{4, 2, 2}, shape{6, 2, 3}, shape{12, 3, 4}, shape{16, 4, 4})}
	s.blank, s.cell = pick(random, ".", ".", "0", "_", "-", "*", "-1"), pick(random, "", " ", " ", ",", "\t")
	if s.blank == "-1" && s.cell == "" {
		s.cell = " "
	}
	s.stack, s.row = s.cell, "@"
	ruling := pick(random, "------+------", "+=====+=====+", "├───┼───┤")
	if strings.TrimSpace(s.cell) == "" && s.cell != "\t" {
		s.stack = pick(random, s.cell, s.cell+" ", s.cell+"|"+s.cell)
		s.row = pick(random, "@", "@", "@", "| @ |", "Row N: @", "N行目 @", "@  # row N")
	}
	if s.size == 9 && random.IntN(6) == 0 {
		s.blank, s.cell, s.stack, s.row = " ", " ", " | ", "| @ |"
	}
	s.bands = pick(random, nil, nil, []string{""}, []string{""}, []string{ruling})
	if random.IntN(4) == 0 {
		s.above, s.below = []string{ruling}, []string{ruling}
	}
	s.between = pick(random, nil, []string{""}, []string{""}, []string{"", ""})
	if random.IntN(6) == 0 {
		code := pick(random, [3]string{"g = [", "  [@],", "]"}, [3]string{"val g = Array(", "  Array(@),", ")"},
			[3]string{"int g[] = {", "  @,", "};"}, [3]string{"new int[][] {", "  new int[] {@},", "};"})
		s.above, s.row, s.below = code[:1], code[1], code[2:]
		s.blank, s.cell, s.stack, s.bands = pick(random, "0", "-1"), ", ", ", ", nil
	} else if s.blank == "." && s.cell == " " {
		s.margin = pick(random, "", "", " * ", "// ", "-- ")
	}
	title := pick(random, "", "", "Grid N", "Stage N", "問題N", "# Puzzle N", "% N", "===== Puzzle N =====")
	s.titled = title != ""
	if s.titled {
		s.above = slices.Concat(pick(random, []string{title}, []string{title, ""}), s.above)
	} else if s.between == nil && slices.Contains(s.bands, "") {
		s.between = s.bands // or the bands would stand further apart than the grids
	}
	return s
}

// write returns the lines of a file, and the indexes of those that are rows.
func (s style) write(puzzles []string) (lines []string, rows []int) {
	add := func(number int, patterns ...string) {
		for _, pattern := range patterns {
			lines = append(lines, s.margin+strings.ReplaceAll(pattern, "N", fmt.Sprint(number)))
		}
	}
	for i, puzzle := range puzzles {
		add(i+1, s.above...)
		for y := range s.size {
			if y > 0 && y%s.rows == 0 {
				add(0, s.bands...)
			}
			rows = append(rows, len(lines))
			add(y+1, strings.Replace(s.row, "@", s.cells(puzzle[y*s.size:][:s.size]), 1))
		}
		add(0, s.below...)
		add(0, s.between...)
	}
	return lines, rows
}

func (s style) cells(row string) string {
	var stacks []string
	for stack := range slices.Chunk(strings.Split(row, ""), s.columns) {
		for i, cell := range stack {
			if cell == "." {
				stack[i] = s.blank
			} else if s.cell == ", " || s.blank == "-1" {
				stack[i] = fmt.Sprint(lex.Rank(cell[0]))
			}
		}
		stacks = append(stacks, strings.Join(stack, s.cell))
	}
	return strings.Join(stacks, s.stack)
}

// damage drops, adds or changes lines. It says how, and whether that may turn a row into another.
func (s style) damage(random *rand.Rand, lines []string, rows []int) (_ []string, how string, changesRow bool) {
	at, row := random.IntN(len(lines)), pick(random, rows...)
	text := []rune(lines[row])
	place := random.IntN(len(text))
	switch random.IntN(8) {
	case 0:
		return slices.Delete(lines, at, at+1), fmt.Sprint("drop line ", at+1), false
	case 1:
		return slices.Delete(lines, row, row+1), fmt.Sprint("drop row ", row+1), false
	case 2: // the end of a grid
		i := random.IntN(len(rows))
		i = max(i, i/s.size*s.size+1)
		return slices.Delete(lines, rows[i], rows[i/s.size*s.size+s.size-1]+1), fmt.Sprint("cut from ", rows[i]+1), false
	case 3:
		return slices.Insert(lines, at, lines[row]), fmt.Sprint("add a row at ", at+1), false
	case 4:
		added := s.margin + pick(random, "", "oops", "# note", "-----+-----", "12", "メモ")
		return slices.Insert(lines, at, added), fmt.Sprint("add line ", at+1), false
	case 5:
		lines[row] = string(slices.Delete(text, place, place+1))
	case 6:
		lines[row] = string(slices.Insert(text, place, pick(random, []rune("1.0 x,")...)))
	default:
		lines[row] = string(text[:place])
	}
	return lines, fmt.Sprint("change line ", row+1), true
}

// differInOneRow reports whether two puzzles are the same but for one row at most.
func differInOneRow(a, b string, size int) bool {
	if len(a) != len(b) {
		return false
	}
	rows := 0
	for at := 0; at < len(a); at += size {
		if a[at:at+size] != b[at:at+size] {
			rows++
		}
	}
	return rows <= 1
}

// soundPuzzles returns the givens of the records that are not invalid.
func soundPuzzles(t *testing.T, lines []string) (puzzles []string) {
	t.Helper()
	for _, r := range readText(t, strings.Join(lines, "\n")+"\n") {
		if checkRecord(r) == nil {
			puzzles = append(puzzles, r.Givens.String())
		}
	}
	return puzzles
}

func TestDamageIsNeverMisread(t *testing.T) {
	seeds := []uint64{11072, 14988, 15234, 17520, 19836} // rare layouts, which the first seeds lack
	for seed := range uint64(*layoutSeeds) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 12))
		s := randomStyle(random)
		puzzles := []string{randomPuzzle(random, s.shape), randomPuzzle(random, s.shape), randomPuzzle(random, s.shape)}
		lines, rows := s.write(puzzles)
		if got := soundPuzzles(t, lines); !slices.Equal(got, puzzles) {
			t.Errorf("seed %d, no damage: got %v, want %v, from\n%s", seed, got, puzzles, strings.Join(lines, "\n"))
			continue
		}
		lines, how, changesRow := s.damage(random, lines, rows)
		read := soundPuzzles(t, lines)
		if s.titled && len(read) < len(puzzles)-1 && !strings.HasPrefix(how, "drop line") && s.cell != ", " && s.margin != "// " {
			t.Errorf("seed %d, %s: lost a sound puzzle, from\n%s", seed, how, strings.Join(lines, "\n"))
		}
		for _, got := range read {
			isOriginal := func(puzzle string) bool { return got == puzzle || changesRow && differInOneRow(got, puzzle, s.size) }
			isOneRow := len(got) == s.size // which by itself is a well-formed small puzzle
			if !slices.ContainsFunc(puzzles, isOriginal) && !isOneRow {
				t.Errorf("seed %d, %s: got %s, which nobody wrote, from\n%s", seed, how, got, strings.Join(lines, "\n"))
				break
			}
		}
	}
}
