// Package chains has the techniques that follow implications between candidates,
// however far they lead.
//
// A weak link joins two candidates that cannot both be true: if one is on, the
// other is off. A strong link joins two that cannot both be false. A target is a
// candidate that a chain eliminates.
package chains

import "example.com/sudoku/internal/logic/core"

// Family lists the package's techniques.
var Family core.Family
