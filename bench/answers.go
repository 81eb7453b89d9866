package main

import (
	"bufio"
	"bytes"
	"hash/crc32"
	"io"
)

// An answerKind reports whether a field of a program's output is an answer.
type answerKind func(field []byte) bool

func isSolution(field []byte) bool {
	return len(field) == cells && allBetween(field, '1', '9')
}

func isCount(field []byte) bool {
	return len(field) < cells && allBetween(field, '0', '9')
}

func allBetween(field []byte, lo, hi byte) bool {
	for _, b := range field {
		if b < lo || b > hi {
			return false
		}
	}
	return true
}

// readAnswers returns a checksum of each answer in r; the answers themselves
// can run to gigabytes. A line's answer is its last field of the right kind,
// and a line without one is skipped. That copes with headers, remarks and
// echoed puzzles without knowing which program wrote them.
func readAnswers(r io.Reader, isAnswer answerKind) ([]uint32, error) {
	var sums []uint32
	lines := bufio.NewScanner(r)
	lines.Buffer(make([]byte, 1<<16), 1<<20)
	for lines.Scan() {
		var answer []byte
		for field := range bytes.FieldsFuncSeq(lines.Bytes(), isSeparator) {
			if isAnswer(field) {
				answer = field
			}
		}
		if answer != nil {
			sums = append(sums, crc32.ChecksumIEEE(answer))
		}
	}
	return sums, lines.Err()
}
