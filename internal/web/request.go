package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/sudoku"
	"example.com/sudoku/format"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
	"example.com/sudoku/render"
)

// A request has every route's fields, named as the command's flags are.
type request struct {
	Lang    string `json:"lang"`
	Timeout string `json:"timeout"`

	Puzzle text          `json:"puzzle"`
	Rules  words         `json:"rules"`
	Box    string        `json:"box"`
	From   format.Format `json:"from"`
	Size   int           `json:"size"`

	First bool    `json:"first"`
	All   bool    `json:"all"`
	Limit *uint64 `json:"limit"`

	Progress text           `json:"progress"`
	Reveal   *phrase.Reveal `json:"reveal"`
	Digit    text           `json:"digit"`

	N         *int             `json:"n"`
	Seed      *uint64          `json:"seed"`
	Level     sudoku.Level     `json:"level"`
	Rating    text             `json:"rating"`
	Technique sudoku.Technique `json:"technique"`
	Symmetry  sudoku.Symmetry  `json:"symmetry"`
	MaxClues  int              `json:"max-clues"`
	Pattern   string           `json:"pattern"`
	Template  text             `json:"template"`
	Attempts  int              `json:"attempts"`

	Format     string       `json:"format"`
	Answers    bool         `json:"answers"`
	Title      string       `json:"title"`
	Paper      render.Paper `json:"paper"`
	PerPage    int          `json:"per-page"`
	Candidates bool         `json:"candidates"`
	Step       uint16       `json:"step"`
	NoLevels   bool         `json:"no-levels"`
	Unchecked  bool         `json:"unchecked"`

	// Only the page sends these.
	File    []byte        `json:"file"`
	Entries []int         `json:"entries"`
	Marks   [][]int       `json:"marks"`
	Steps   []sudoku.Step `json:"steps"`
	Method  string        `json:"method"`

	limits   Limits
	language phrase.Language
	timeout  time.Duration
	reading  format.Options
	rules    []sudoku.RuleKind
}

// A text is a string, or any other JSON as it stands, such as a puzzle document.
type text string

func (t *text) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = text(data)
	return nil
}

// words is a list of strings, or one with commas between.
type words []string

func (w *words) UnmarshalJSON(data []byte) error {
	var one string
	if json.Unmarshal(data, &one) != nil {
		return json.Unmarshal(data, (*[]string)(w))
	}
	*w = strings.FieldsFunc(one, func(r rune) bool { return r == ',' || r == ' ' })
	return nil
}

func badRequest(reason error) error { return &refusal{http.StatusBadRequest, reason} }

func badField(name string, reason error) error {
	return badRequest(message.New("the field %q is wrong: %v", name, reason))
}

// decode reads a body that may have only some fields, so that none is ignored.
func (r *request) decode(body io.Reader, options string) error {
	data, err := io.ReadAll(body)
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return &refusal{http.StatusRequestEntityTooLarge, message.New("the request is larger than %d bytes", tooLarge.Limit)}
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var fields map[string]json.RawMessage
	if err == nil {
		err = json.Unmarshal(data, &fields)
	}
	if err != nil {
		return badRequest(message.New(`the body is not a JSON object such as {"puzzle": "..."}: %v`, err))
	}
	if json.Unmarshal(fields["lang"], &r.Lang) == nil && r.Lang != "" {
		r.language = phrase.ForLocale(r.Lang)
	}
	allowed := strings.Fields(options + " lang timeout")
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(allowed, name) {
			return badRequest(message.New("the field %.40q is unknown here; expected %s", name, strings.Join(allowed, ", ")))
		}
		one, _ := json.Marshal(map[string]json.RawMessage{name: fields[name]}) // it was JSON a moment ago
		if json.Unmarshal(one, r) != nil {
			return badField(name, message.New("it cannot be %.40s", string(fields[name])))
		}
	}
	return r.readOptions()
}

func (r *request) readOptions() (err error) {
	r.reading = format.Options{From: r.From, Size: r.Size}
	if r.Lang != "" && r.Lang != "en" && r.Lang != "ja" {
		return badField("lang", message.New("expected one of %v", "en, ja"))
	}
	if r.Timeout != "" {
		if r.timeout, err = front.ParseTimeout(r.Timeout); err != nil {
			return badField("timeout", err)
		}
	}
	if r.Box != "" {
		if r.reading.Box, err = front.ParseBox(r.Box); err != nil {
			return badField("box", err)
		}
	}
	if r.From != "" && !slices.Contains(format.Readable(), r.From) {
		return badField("from", message.New("expected one of %v", front.Joined(format.Readable())))
	}
	if r.Size != 0 && (r.Size < sudoku.MinSize || r.Size > sudoku.MaxSize) {
		return badField("size", message.New("expected a whole number from %d to %d", sudoku.MinSize, sudoku.MaxSize))
	}
	for _, name := range r.Rules {
		if r.rules = append(r.rules, sudoku.RuleKind(name)); !sudoku.RuleKind(name).WholeGrid() {
			return badField("rules", message.New("expected one of %v", front.Joined(front.WholeGridRules())))
		}
	}
	return nil
}

// number returns an optional field, which must be from 1 to most.
func number[T ~int | ~uint64](name string, field *T, otherwise, most T) (T, error) {
	if field == nil {
		return otherwise, nil
	}
	if *field < 1 || *field > most {
		return 0, badField(name, message.New("expected a whole number from %d to %d", 1, most))
	}
	return *field, nil
}

// read returns the first records of a field, one more than most if it has too many.
func read(name string, source text, o format.Options, most int) (records []*format.Record, err error) {
	for reader := format.NewReader(strings.NewReader(string(source)), o); len(records) <= most; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, message.New("%v: %v", name, err)
		}
		records = append(records, record)
	}
	if len(records) == 0 {
		return nil, message.New("%v: %v", name, message.New("it holds no puzzle"))
	}
	for _, record := range records[:min(most, len(records))] {
		if record.Err != nil {
			return nil, atLine(name, record, record.Err)
		}
	}
	return records, nil
}

func atLine(name string, record *format.Record, err error) error {
	return message.New("%s:%d: %v", name, record.Line, err)
}

func readOne(name string, source text, o format.Options) (*format.Record, error) {
	records, err := read(name, source, o, 1)
	if err != nil {
		return nil, err
	}
	if len(records) > 1 {
		return nil, atLine(name, records[1], message.New("found a second puzzle; a request takes one"))
	}
	return records[0], nil
}

// record returns the request's one puzzle, unchecked.
func (r *request) record() (*format.Record, error) {
	record, err := readOne("puzzle", r.Puzzle, r.reading)
	if err == nil {
		front.AddRules(record, r.rules)
	}
	return record, err
}

// A game is a request's puzzle, and the player's position in it.
type game struct {
	front.Tutor
	record *format.Record
	size   int
}

func (r *request) game() (g game, err error) {
	if g.record, err = r.record(); err != nil {
		return g, err
	}
	p, err := g.record.Puzzle()
	if err != nil {
		return g, err
	}
	var progress *format.Record
	if r.Progress != "" {
		if progress, err = readOne("progress", r.Progress, format.Options{Size: r.Size, Box: r.reading.Box}); err != nil {
			return g, err
		}
	}
	g.Tutor, g.size = front.NewTutor(p, g.record, progress, r.language), p.Givens().Size()
	if r.Entries != nil {
		g.Position = sudoku.Position{}
		g.Position.Entries, err = sudoku.NewGrid(r.Entries)
	}
	for _, digits := range r.Marks {
		g.Position.Marks = append(g.Position.Marks, sudoku.DigitsOf(digits...))
	}
	return g, err
}

func (r *request) ok(input *format.Record, fields front.Record) front.Record {
	return r.reply("ok", input, fields)
}

// reply returns a whole record, with any warnings about the input.
func (r *request) reply(status string, input *format.Record, fields front.Record) front.Record {
	record := append(front.Status(status), fields...)
	if warnings := r.worded(input.Warnings); len(warnings) > 0 {
		record = record.With("warnings", warnings)
	}
	return record
}

func (r *request) worded(errs []error) []string {
	texts := []string{}
	for _, err := range errs {
		texts = append(texts, r.language.Error(err))
	}
	return texts
}
