// Package front holds what the command and the server share: options as people
// type them, and answers as JSON records.
package front

import (
	"bytes"
	"encoding/json"
	"fmt"

	"example.com/sudoku"
	"example.com/sudoku/format"
)

// A Field is a member of a JSON object.
type Field struct {
	Name  string
	Value any
}

// A Record is a JSON object that keeps its order.
type Record []Field

// With returns the record with one more field.
func (r Record) With(name string, value any) Record { return append(r, Field{name, value}) }

// Status starts a record.
func Status[T ~string](status T) Record { return Record{{"status", status}} }

// AppendFields appends the members, without braces round them.
func (r Record) AppendFields(out []byte) []byte {
	for i, f := range r {
		value, err := json.Marshal(f.Value)
		if err != nil {
			panic(fmt.Sprintf("field %s: %v", f.Name, err))
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(append(append(out, '"'), f.Name...), `":`...), value...)
	}
	return out
}

// MarshalJSON returns the object.
func (r Record) MarshalJSON() ([]byte, error) { return append(r.AppendFields([]byte{'{'}), '}'), nil }

// Solution is the record of solve.
func Solution(line string) Record { return Record{{"solution", line}} }

// Count is the record of count.
func Count(n uint64, limited bool) Record {
	if limited {
		return Record{{"count", n}, {"limited", true}}
	}
	return Record{{"count", n}}
}

// Rating is the record of rate.
func Rating(r sudoku.Rating) Record {
	return Record{{"er", r.ER}, {"ep", r.EP}, {"ed", r.ED}, {"level", r.Level()}}
}

// AppendDocument appends a valid record as a puzzle document, on one line.
func AppendDocument(out []byte, r *format.Record) []byte {
	text := bytes.NewBuffer(out)
	writer := format.NewWriter(text, format.JSON)
	_, _ = writer.Write(r) // JSON holds any puzzle, and a buffer cannot fail
	_ = writer.Close()
	return text.Bytes()
}
