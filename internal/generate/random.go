package generate

import "math/bits"

// A random is a SplitMix64 stream. It is our own so that no version of Go can
// change what a seed gives.
type random uint64

// streamFor returns the stream of one attempt.
func streamFor(seed, attempt uint64) random {
	r := random(seed)
	r = random(r.next() ^ attempt)
	return random(r.next())
}

func (r *random) next() uint64 {
	*r += 0x9E3779B97F4A7C15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// below returns a number from 0 to n-1.
func (r *random) below(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

func shuffle[T any](r *random, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
