package logic

// A forcing chain follows all that an assumption implies. A clash proves the
// opposite, and what follows from every one of some alternatives is true.
var (
	nishio        = forcingTechnique("nishio", forcingRules{dynamic: true, oneDigit: true})
	multipleChain = forcingTechnique("forcing-chain", forcingRules{})
	dynamicChain  = forcingTechnique("dynamic-forcing-chain", forcingRules{dynamic: true})
)

type forcingRules struct {
	dynamic  bool             // false candidates leave the grid, which makes further strong links
	oneDigit bool             // no links between digits, and only clashes count
	inner    []innerTechnique // what to try when nothing more follows
}

func forcingTechnique(name string, rules forcingRules) *Technique {
	return &Technique{Name: name, find: func(s *search) { s.forcingChains(rules) }}
}

// traceBudget bounds the literals in cached traces, at some 10 bytes each.
const traceBudget = 1 << 22

type forcing struct {
	*search
	forcingRules
	graph  *implications
	proofs *proofs

	traces  []*trace // the first `used` of them are cached
	used    int
	traceOf []*trace // by assumption
	ends    []branchEnd

	tallies   []tally // as propagation has left them
	visited   stampSet
	ancestors []literal
	working   *Position // for inner techniques
	counted   []uint64  // the inner chains in a complexity
}

// A branchEnd is a literal within a trace.
type branchEnd struct {
	*trace
	literal
}

func (s *search) forcingChains(rules forcingRules) {
	f := &s.scratch().forcing
	if f.search, f.forcingRules, f.graph = s, rules, s.implications(); f.graph == nil {
		return
	}
	f.proofs = s.startProofs(f.graph)
	f.forgetTraces()
	for choice, house := range f.graph.houseOf {
		if house == None {
			f.tryCell(int32(choice))
		}
	}
	s.emitProofs(f.proofs, f.explain)
}

func (f *forcing) tryCell(cell int32) {
	members := f.graph.members.at(int(cell))
	if len(members) < 2 || len(members) == 2 && !f.dynamic && f.strict {
		return
	}
	for _, c := range members {
		if f.dynamic {
			f.tryClash(c.on())
			f.tryClash(c.off())
		}
		if f.oneDigit {
			continue
		}
		if f.dynamic && len(members) > 2 {
			f.tryAlternatives(bothWaysProof, int32(c.on()))
		}
		for _, choice := range f.graph.choices.at(int(c))[1:] {
			if places := f.graph.members.at(int(choice)); len(places) > 1 && places[0] == c {
				f.tryAlternatives(houseProof, choice)
			}
		}
	}
	if !f.oneDigit {
		f.tryAlternatives(cellProof, cell)
	}
}

func (f *forcing) forgetTraces() {
	f.used, f.traceOf = 0, zeroed(f.traceOf, 2*len(f.graph.candidates))
}

// follow adds a branch from an assumption to the ends.
func (f *forcing) follow(assumption literal) {
	if f.traceOf[assumption] == nil && !f.interrupted() {
		if f.used == len(f.traces) {
			f.traces = append(f.traces, new(trace))
		}
		f.traceOf[assumption] = f.traces[f.used]
		f.used++
		f.propagate(f.traceOf[assumption], assumption)
	}
	f.ends = append(f.ends, branchEnd{trace: f.traceOf[assumption]})
}

// branchOut sets the ends to the traces of a proof. It fails if interrupted.
func (f *forcing) branchOut(kind proofKind, origin int32) (ok bool) {
	if f.used*len(f.traceOf) > traceBudget {
		f.forgetTraces()
	}
	f.ends = f.ends[:0]
	switch kind {
	case contradictionProof:
		f.follow(literal(origin))
		f.follow(literal(origin))
	case bothWaysProof:
		f.follow(literal(origin))
		f.follow(literal(origin).opposite())
	default:
		for _, member := range f.graph.members.at(int(origin)) {
			f.follow(member.on())
		}
	}
	return !f.stopped
}

// endAt points the ends at what they must show for a conclusion, if they do.
func (f *forcing) endAt(kind proofKind, conclusion literal) (shown bool) {
	if kind == contradictionProof {
		clash := f.ends[0].clash
		f.ends[0].literal, f.ends[1].literal = clash.candidate().on(), clash.candidate().off()
		return clash != noLiteral
	}
	for i := len(f.ends) - 1; i >= 0; i-- {
		if !f.ends[i].shows(conclusion) {
			return false
		}
		f.ends[i].literal = conclusion
	}
	return true
}

func (f *forcing) tryClash(assumption literal) {
	if f.branchOut(contradictionProof, int32(assumption)) && f.endAt(contradictionProof, noLiteral) {
		f.offer(contradictionProof, int32(assumption), assumption.opposite())
	}
}

func (f *forcing) tryAlternatives(kind proofKind, origin int32) {
	if !f.branchOut(kind, origin) {
		return
	}
	for _, derived := range [...][]literal{f.ends[0].ons, f.ends[0].offs} {
		for _, l := range derived {
			if f.endAt(kind, l) {
				if f.offer(kind, origin, l); f.interrupted() {
					return
				}
			}
		}
	}
}

// offer keeps the proof that the ends make, if it is the best so far.
func (f *forcing) offer(kind proofKind, origin int32, conclusion literal) {
	toBeat, complexity := f.proofs.toBeat(conclusion), 0
	for _, end := range f.ends {
		if complexity += f.branchSize(end.trace, end.literal); complexity > toBeat.complexity() {
			return
		}
	}
	if f.inner != nil {
		complexity += f.innerComplexity()
	}
	if rank := rankOf(0, complexity, kind); rank < toBeat {
		f.proofs.keep(proof{rank: rank, conclusion: conclusion, origin: origin})
	}
}

func (f *forcing) explain(p proof) (wanted bool) {
	if !f.wantsEvidence() {
		return true
	}
	kind, step := p.rank.kind(), &f.step
	if !f.branchOut(kind, p.origin) {
		return false
	}
	f.endAt(kind, p.conclusion)
	switch first := f.graph.node(f.ends[0].assumption); kind {
	case contradictionProof:
		step.Argument = ByContradiction
	case bothWaysProof:
		step.Argument = ByBothWays
	case cellProof:
		step.Argument = ByCell
		f.show(Pivot, first.Cell, f.candidates[first.Cell])
	default:
		step.Argument = ByHouse
		step.addHouse(Base, f.graph.houseOf[p.origin])
	}
	for _, end := range f.ends {
		links := make([]Link, 0, f.branchSize(end.trace, end.literal)-1)
		f.visited.reset(len(end.causes))
		step.Branches = append(step.Branches, Branch{f.graph.node(end.assumption), f.appendLinks(links, end.trace, end.literal)})
	}
	return true
}

// appendLinks appends the links that lead to a literal, each after those that it needs.
func (f *forcing) appendLinks(links []Link, t *trace, l literal) []Link {
	if l == t.assumption || f.visited.has(int32(l)) {
		return links
	}
	f.visited.add(int32(l))
	var few [8]literal
	parents := f.appendParents(few[:0], t, l)
	for _, parent := range parents {
		links = f.appendLinks(links, t, parent)
	}
	last := len(parents) - 1
	link := Link{From: f.graph.node(parents[last]), To: f.graph.node(l), Role: Weak, House: None, Rule: None}
	switch why := t.causes[l]; {
	case why <= firstInner:
		link.Inner = t.inner[firstInner-why].step
	case l.isOn():
		link.Role, link.House = Strong, f.graph.houseOf[why-firstDirect]
	default:
		link = f.link(link.From, link.To)
	}
	for _, parent := range parents[:last] {
		link.Also = append(link.Also, f.graph.node(parent))
	}
	return append(links, link)
}
