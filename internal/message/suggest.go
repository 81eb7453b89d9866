package message

import (
	"slices"
	"strings"
	"unicode"
)

// Suggest adds "did you mean" to a message about an unknown word, if a known one is
// near it. Case and punctuation aside, a word is near if
//   - one edit for every four letters turns it into the known one, or else
//   - it starts the known one, as thermo starts thermometer, or else
//   - it holds the known one, as german-whispers holds whisper.
func Suggest(m *Message, word string, known []string) *Message {
	const shortest, longest = 3, 40
	typed := letters(word)
	if len(typed) > longest {
		return m
	}
	for _, isNear := range []func(a, b string) bool{
		func(a, b string) bool { return a == b },
		func(a, b string) bool { return editDistance(a, b) <= len(a)/4 },
		func(a, b string) bool { return len(a) >= shortest && strings.HasPrefix(b, a) },
		func(a, b string) bool { return len(b) >= shortest && strings.Contains(a, b) },
	} {
		if i := slices.IndexFunc(known, func(k string) bool { return isNear(typed, letters(k)) }); i >= 0 {
			return New("%v; did you mean %s?", m, known[i])
		}
	}
	return m
}

func letters(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, word)
}

// editDistance counts the bytes to add, drop, change or swap with their neighbours.
func editDistance(a, b string) int {
	distance := make([][]int, len(a)+1) // between the first i bytes of a and the first j of b
	for i := range distance {
		distance[i] = make([]int, len(b)+1)
		for j := range distance[i] {
			switch {
			case i == 0 || j == 0:
				distance[i][j] = i + j
			case a[i-1] == b[j-1]:
				distance[i][j] = distance[i-1][j-1]
			default:
				distance[i][j] = 1 + min(distance[i-1][j], distance[i][j-1], distance[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					distance[i][j] = min(distance[i][j], 1+distance[i-2][j-2])
				}
			}
		}
	}
	return distance[len(a)][len(b)]
}
