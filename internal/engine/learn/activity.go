package learn

// An activityHeap ranks variables by their part in recent conflicts, as VSIDS does
// in SAT solvers. It holds every variable with no value, and some others.
type activityHeap struct {
	activity  []float32
	heap      []variable
	at        []int32 // by variable: its index in the heap, or -1
	increment float32 // what a conflict adds to an activity
}

func (h *activityHeap) init(n int) {
	*h = activityHeap{make([]float32, n), make([]variable, n), make([]int32, n), 1}
	for i := range n {
		h.heap[i], h.at[i] = variable(i), int32(i)
	}
}

// restore puts back a variable that pop may have removed.
func (h *activityHeap) restore(v variable) {
	if h.at[v] < 0 {
		h.insert(v)
	}
}

func (h *activityHeap) insert(v variable) {
	h.heap = append(h.heap, v)
	h.siftUp(v, int32(len(h.heap)-1))
}

// siftUp moves v from index i toward the top, as far as its activity takes it.
func (h *activityHeap) siftUp(v variable, i int32) {
	for activity := h.activity[v]; i > 0; {
		up := (i - 1) / 2
		parent := h.heap[up]
		if h.activity[parent] >= activity {
			break
		}
		h.heap[i], h.at[parent] = parent, i
		i = up
	}
	h.heap[i], h.at[v] = v, i
}

// pop removes the most active variable.
func (h *activityHeap) pop() variable {
	top, last := h.heap[0], h.heap[len(h.heap)-1]
	h.heap = h.heap[:len(h.heap)-1]
	heap, activity := h.heap, h.activity
	if len(heap) > 0 {
		i := 0
		for child := 1; child < len(heap); child = 2*i + 1 {
			if child+1 < len(heap) && activity[heap[child+1]] > activity[heap[child]] {
				child++
			}
			if activity[heap[child]] <= activity[last] {
				break
			}
			heap[i], h.at[heap[child]] = heap[child], int32(i)
			i = child
		}
		heap[i], h.at[last] = last, int32(i)
	}
	h.at[top] = -1
	return top
}

// bump notes that v took part in a conflict.
func (h *activityHeap) bump(v variable) {
	h.activity[v] += h.increment
	if h.at[v] >= 0 {
		h.siftUp(v, h.at[v])
	}
}

// decay makes later conflicts count for more: all activity so far keeps only a share.
func (h *activityHeap) decay(share float32) {
	const huge = 1e30
	h.increment /= share
	if h.increment > huge {
		h.increment /= huge
		for v := range h.activity {
			h.activity[v] /= huge
		}
	}
}
