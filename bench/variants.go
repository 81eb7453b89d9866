package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

// A variant is a puzzle as a constraint string, with what each side made of it.
type variant struct {
	name, text   string
	kinds        []sudoku.RuleKind
	ours, theirs outcome
}

// An outcome is an answer, or "timeout", and the CPU time that it took.
type outcome struct {
	answer string
	cpu    time.Duration
}

// tasks are what can be asked of a puzzle. Each answer is one word.
var tasks = map[string]func(context.Context, *sudoku.Puzzle) (string, error){
	"solve": func(ctx context.Context, p *sudoku.Puzzle) (string, error) {
		n, err := p.Count(ctx, 2)
		return strconv.FormatUint(n, 10), err
	},
	"count": func(ctx context.Context, p *sudoku.Puzzle) (string, error) {
		n, err := p.Count(ctx, sudoku.DefaultCheckLimit)
		return strconv.FormatUint(n, 10), err
	},
	"candidates": func(ctx context.Context, p *sudoku.Puzzle) (string, error) {
		sets, err := p.TrueCandidates(ctx)
		if errors.Is(err, sudoku.ErrNoSolution) {
			err = nil
		}
		total := 0
		for _, set := range sets {
			total += len(set.Values())
		}
		return strconv.Itoa(total), err
	},
}

func variantsMain(ctx context.Context, args []string, w io.Writer) error {
	var seed uint64
	var peers commandList
	flags := newFlags("variants", &seed)
	flags.Var(&peers, "run", "the peer, as `NAME=COMMAND`; for each constraint string it prints an answer and its CPU seconds")
	task := flags.String("task", "solve", "solve counts to 2, count to 10,000, and candidates counts the true candidates")
	timeout := flags.Duration("timeout", 30*time.Second, "our time for a puzzle; the peer must be told it too")
	turn := flags.Bool("turn", true, "give each puzzle a random turn or reflection, other than the one it has")
	each := flags.Bool("each", false, "add a row for each puzzle, and for each kind of rule")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if len(peers) != 1 || flags.NArg() == 0 || tasks[*task] == nil {
		return errors.New("variants needs one -run command, a set and a known task")
	}
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))

	table := header("Set", "Puzzles", "Our CPU ms", peers[0].name, "Ratio", "Geometric mean", "Our 90th percentile", "Time-outs")
	for _, file := range flags.Args() {
		set, err := readVariants(file, seed, *turn)
		if err == nil {
			err = askPeer(ctx, contest{dir: dir}, peers[0], set)
		}
		if err == nil {
			err = answerAll(ctx, set, tasks[*task], *timeout)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		table += variantRow(setName(file), set)
		if *each {
			table += detailRows(set)
		}
	}
	_, err = io.WriteString(w, table)
	return err
}

// readVariants reads a puzzle from each line. It is a document, or an object that has a
// constraint string in "iss".
func readVariants(file string, seed uint64, turn bool) (set []*variant, err error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	rng := newRand(seed)
	for line := range strings.Lines(string(data)) {
		var fields struct{ Name, ISS string }
		if err := json.Unmarshal([]byte(line), &fields); err != nil {
			return nil, err
		}
		if fields.ISS != "" {
			line = fields.ISS
		}
		r, err := readOne(line)
		if err != nil {
			return nil, err
		}
		v := &variant{name: fmt.Sprint(len(set)+1, " ", fields.Name), text: fields.ISS}
		if how := 1 + rng.IntN(7); turn && turnRecord(r, how) || v.text == "" {
			text, err := encode(format.ISS, &format.Record{Spec: r.Spec})
			if err != nil {
				return nil, err
			}
			v.text = strings.TrimSpace(text)
		}
		for _, rule := range r.Rules {
			v.kinds = append(v.kinds, rule.Kind)
		}
		set = append(set, v)
	}
	return set, nil
}

func readOne(text string) (*format.Record, error) {
	r, err := format.NewReader(strings.NewReader(text), format.Options{}).Read()
	if err != nil {
		return nil, err
	}
	return r, r.Err
}

func askPeer(ctx context.Context, c contest, peer command, set []*variant) error {
	var in strings.Builder
	for _, v := range set {
		in.WriteString(v.text + "\n")
	}
	out, _, err := c.exchange(ctx, peer, in.String())
	words := strings.Fields(out)
	if err == nil && len(words) != 2*len(set) {
		err = fmt.Errorf("%s gave %d words for %d puzzles", peer.name, len(words), len(set))
	}
	for i := 0; i < len(set) && err == nil; i++ {
		set[i].theirs.answer = words[2*i]
		set[i].theirs.cpu, err = time.ParseDuration(words[2*i+1] + "s")
	}
	return err
}

// answerAll times each puzzle from its text, so that reading it and compiling its rules count.
func answerAll(ctx context.Context, set []*variant, task func(context.Context, *sudoku.Puzzle) (string, error),
	timeout time.Duration,
) error {
	for _, v := range set {
		start := cpuTime()
		r, err := readOne(v.text)
		if err != nil {
			return fmt.Errorf("puzzle %s: %w", v.name, err)
		}
		p, err := r.Puzzle()
		if err != nil {
			return fmt.Errorf("puzzle %s: %w", v.name, err)
		}
		limited, cancel := context.WithTimeout(ctx, timeout)
		answer, err := task(limited, p)
		cancel()
		v.ours = outcome{answer, cpuTime() - start}
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			v.ours.answer = timedOut
		case err != nil:
			return err
		case v.theirs.answer != timedOut && v.theirs.answer != answer:
			return fmt.Errorf("puzzle %s: our answer is %s, and the peer's %s", v.name, answer, v.theirs.answer)
		}
	}
	return nil
}

func variantRow(name string, set []*variant) string {
	var ours, theirs time.Duration
	var times []time.Duration
	var logs float64
	ourTimeouts, theirTimeouts := 0, 0
	for _, v := range set {
		ours += v.ours.cpu
		theirs += v.theirs.cpu
		times = append(times, v.ours.cpu)
		logs += math.Log(float64(v.theirs.cpu) / float64(max(v.ours.cpu, time.Microsecond)))
		if v.ours.answer == timedOut {
			ourTimeouts++
		}
		if v.theirs.answer == timedOut {
			theirTimeouts++
		}
	}
	return row(name, strconv.Itoa(len(set)), millis(ours), millis(theirs),
		fmt.Sprintf("%.2f×", float64(theirs)/float64(ours)), fmt.Sprintf("%.2f×", math.Exp(logs/float64(len(set)))),
		millis(percentile(times, 90)), fmt.Sprintf("%d, %d", ourTimeouts, theirTimeouts))
}

func detailRows(set []*variant) (rows string) {
	byKind := map[sudoku.RuleKind][]*variant{}
	for _, v := range set {
		rows += variantRow(v.name, []*variant{v})
		for _, kind := range slices.Compact(slices.Sorted(slices.Values(v.kinds))) {
			byKind[kind] = append(byKind[kind], v)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		rows += variantRow("with "+string(kind), byKind[kind])
	}
	return rows
}
