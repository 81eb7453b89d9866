//go:build unix

package doctest

import (
	"regexp"
	"strings"
)

// The page's sample of a line is the report on the page's own puzzle.
func testCheckPage(s *shell, p page) {
	printed := s.follow(p)
	sample := regexp.MustCompile(`multiple\tcount=.*\n`).FindString(p.text)
	if sample == "" || !strings.Contains(printed, sample) {
		s.t.Errorf("the page shows %q, but its commands print %q", sample, printed)
	}
}

// The page's table has a column for each of its commands.
func testMethodsPage(s *shell, p page) {
	printed := s.follow(p)
	// The counts of "best" depend on the processor.
	for _, method := range []string{"exhaustive", "backtrack", "fewest", "static", "singles"} {
		row := "| `" + method + "` |"
		for line := range strings.Lines(printed) {
			// method, result, solutions, placements, guesses, depth, time
			switch fields := strings.Fields(line); {
			case len(fields) < 6 || fields[0] != method:
			case fields[1] == "solved":
				row += " " + strings.Join(fields[3:6], " / ") + " |"
			default:
				row += " gave up |"
			}
		}
		if !strings.Contains(p.text, row+"\n") {
			s.t.Errorf("the page's table should have the row\n%s", row)
		}
	}
}
