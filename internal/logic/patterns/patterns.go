// Package patterns has the techniques that look for a shape of bounded size, from
// singles to almost locked sets. They rest only on houses, peers and relations, so
// they are sound under any rule.
package patterns

import "example.com/sudoku/internal/logic/core"

// Family lists the package's techniques.
var Family core.Family
