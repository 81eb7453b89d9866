package learn

// An order ranks variables by their part in recent conflicts. It is a heap that
// holds every variable with no value, and some others.
type order struct {
	activity []float32
	heap     []variable
	at       []int32 // by variable: its index in the heap, or -1
	step     float32
}

func (o *order) init(n int) {
	*o = order{make([]float32, n), make([]variable, n), make([]int32, n), 1}
	for i := range n {
		o.heap[i], o.at[i] = variable(i), int32(i)
	}
}

func (o *order) restore(v variable) {
	if o.at[v] < 0 {
		o.insert(v)
	}
}

func (o *order) insert(v variable) {
	o.heap = append(o.heap, v)
	o.raise(v, int32(len(o.heap)-1))
}

func (o *order) raise(v variable, i int32) {
	for activity := o.activity[v]; i > 0; {
		up := (i - 1) / 2
		parent := o.heap[up]
		if o.activity[parent] >= activity {
			break
		}
		o.heap[i], o.at[parent], i = parent, i, up
	}
	o.heap[i], o.at[v] = v, i
}

// pop removes the most active variable.
func (o *order) pop() variable {
	top, last := o.heap[0], o.heap[len(o.heap)-1]
	o.heap = o.heap[:len(o.heap)-1]
	heap, activity, i := o.heap, o.activity, 0
	if len(heap) > 0 {
		for child := 1; child < len(heap); i, child = child, 2*child+1 {
			if child+1 < len(heap) && activity[heap[child+1]] > activity[heap[child]] {
				child++
			}
			if activity[heap[child]] <= activity[last] {
				break
			}
			heap[i], o.at[heap[child]] = heap[child], int32(i)
		}
		heap[i], o.at[last] = last, int32(i)
	}
	o.at[top] = -1
	return top
}

func (o *order) bump(v variable) {
	if o.activity[v] += o.step; o.at[v] >= 0 {
		o.raise(v, o.at[v])
	}
}

// decay makes later conflicts count for more: all activity so far keeps only a share.
func (o *order) decay(share float32) {
	const huge = 1e30
	if o.step /= share; o.step > huge {
		o.step /= huge
		for v := range o.activity {
			o.activity[v] /= huge
		}
	}
}
