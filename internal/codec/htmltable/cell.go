package htmltable

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"example.com/sudoku/internal/codec/lex"
)

// content is what a cell shows.
type content struct {
	text     string
	marked   bool // it has small print too
	editable bool // the text is in a field that a player can change
	isGiven  bool // by its class
	isHeader bool
}

func contentOf(n *html.Node) content {
	c := content{isHeader: is(n, "th")}
	var text strings.Builder
	c.gather(n, &text)
	c.text = strings.TrimSpace(text.String())
	return c
}

// gather adds what a node shows. A picture shows its alternative text. One with none may be
// of a digit, so it must not pass for a blank.
func (c *content) gather(n *html.Node, text *strings.Builder) {
	c.isGiven = c.isGiven || hasClass(n, "given clue fixed prefilled")
	switch {
	case n.Type == html.TextNode:
		text.WriteString(strings.ReplaceAll(n.Data, "\u00A0", " "))
	case isUnseen(n), isTransparent(n), is(n, "rt rp"):
	case isSmallPrint(n):
		value, _ := attribute(n, "value")
		c.marked = c.marked || value != ""
		for child := range n.Descendants() {
			c.marked = c.marked || child.Type == html.TextNode && strings.TrimSpace(child.Data) != ""
		}
	case is(n, "input"):
		kind, _ := attribute(n, "type")
		if !lex.OneOf(strings.ToLower(kind), "hidden checkbox radio") {
			value, _ := attribute(n, "value")
			text.WriteString(value)
			c.editable = c.editable || value != "" && isEditable(n)
		}
	case is(n, "select"):
		options := findAll(n, "option")
		if len(options) > 0 {
			c.gather(options[max(0, slices.IndexFunc(options, func(o *html.Node) bool { return has(o, "selected") }))], text)
		}
		c.editable = isEditable(n)
	case is(n, "img"):
		alt, described := attribute(n, "alt")
		source, _ := attribute(n, "src")
		if !described || alt == "" && strings.ContainsAny(source, "123456789") {
			alt = "<img>"
		}
		text.WriteString(alt)
	case is(n, "br"):
		text.WriteByte('\n')
	default:
		before := text.Len()
		for child := range n.ChildNodes() {
			c.gather(child, text)
		}
		c.editable = c.editable || text.Len() > before && takesTyping(n)
	}
}

func isEditable(n *html.Node) bool { return !has(n, "readonly") && !has(n, "disabled") }

// takesTyping reports whether a player can change the text inside an element.
func takesTyping(n *html.Node) bool {
	value, found := attribute(n, "contenteditable")
	return found && value != "false" || is(n, "textarea") && isEditable(n)
}

// isTransparent reports whether a part of a cell cannot be seen, as a hidden solution's digit
// cannot. A colour counts only on plain text, since an element inside may have its own.
func isTransparent(n *html.Node) bool {
	isPlain := n.FirstChild != nil && n.FirstChild == n.LastChild && n.FirstChild.Type == html.TextNode
	return style(n, "opacity") == "0" || isPlain && style(n, "color") == "transparent"
}

// isSmallPrint reports whether an element holds pencil marks, a cage's total or a digit struck out. That shows in
//   - its tag, or its being a table of several cells,
//   - its class, or
//   - its font's size.
//
// A cell's own class counts only if it says what the cell holds, as "has-notes" does not.
func isSmallPrint(n *html.Node) bool {
	if is(n, "td th") {
		return hasClass(n, "candidate pencil pencilmark") && len(findAll(n, "span div input table")) == 0
	}
	size, _ := attribute(n, "size")
	return is(n, "small sup sub s del strike") || is(n, "table") && len(findAll(n, "td")) > 1 ||
		hasClass(n, "candidate cand pencil pencilmark note mark small possible sum") && !wrapsValue(n) ||
		is(n, "font") && lex.OneOf(size, "1 -2") || isTiny(style(n, "font-size"))
}

// wrapsValue reports whether an element has the cell's digit inside it, beside any marks.
func wrapsValue(n *html.Node) bool {
	left := 100 // which is more than a cell has, and keeps deep nesting quick
	for child := range n.Descendants() {
		left--
		if left == 0 {
			break
		}
		if hasClass(child, "value given clue fixed") {
			return true
		}
	}
	return false
}

// isTiny reports whether a font size is at most two thirds of the usual.
func isTiny(size string) bool {
	unit := strings.TrimLeft(size, lex.Digits+".")
	n, err := strconv.ParseFloat(strings.TrimSuffix(size, unit), 64)
	if err != nil {
		return lex.OneOf(size, "x-small xx-small smaller")
	}
	usual := map[string]float64{"px": 16, "pt": 12, "em": 1, "rem": 1, "%": 100}
	return 3*n <= 2*usual[unit]
}

// isUnseen reports whether a browser would show nothing of a node.
func isUnseen(n *html.Node) bool {
	return n.Type == html.CommentNode || is(n, "head script style template noscript") || has(n, "hidden") ||
		style(n, "display") == "none" || style(n, "visibility") == "hidden" ||
		!is(n, "table") && hasWholeClass(n, "hidden d-none invisible sr-only visually-hidden")
}

// is reports whether a node is an element with one of the tags.
func is(n *html.Node, tags string) bool { return n.Type == html.ElementNode && lex.OneOf(n.Data, tags) }

func attribute(n *html.Node, key string) (value string, found bool) {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val, true
		}
	}
	return "", false
}

func has(n *html.Node, key string) bool {
	_, found := attribute(n, key)
	return found
}

func hasWholeClass(n *html.Node, names string) bool {
	classes, _ := attribute(n, "class")
	return slices.ContainsFunc(strings.Fields(classes), func(class string) bool { return lex.OneOf(class, names) })
}

// hasClass reports whether a class has one of the words, or its plural, and does not deny it.
// So cell-notes and cellNote have "note", and not-given lacks "given".
func hasClass(n *html.Node, words string) bool {
	classes, _ := attribute(n, "class")
	for class := range strings.FieldsSeq(classes) {
		parts := splitClass(class)
		isWord := func(part string) bool { return lex.OneOf(strings.TrimSuffix(part, "s"), words) }
		if slices.ContainsFunc(parts, isWord) && !slices.ContainsFunc(parts, func(part string) bool { return lex.OneOf(part, "no not non") }) {
			return true
		}
	}
	return false
}

// splitClass returns the words of a class in lower case.
func splitClass(class string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range class {
		if !lex.IsLetter(r) || r < 'a' && previous >= 'a' {
			spaced.WriteByte(' ')
		}
		if lex.IsLetter(r) {
			spaced.WriteRune(r | ('a' - 'A'))
		}
		previous = r
	}
	return strings.Fields(spaced.String())
}

// style returns a property of an element's own style, or "".
func style(n *html.Node, property string) (value string) {
	declarations, _ := attribute(n, "style")
	for declaration := range strings.SplitSeq(strings.ToLower(declarations), ";") {
		key, given, _ := strings.Cut(declaration, ":")
		if strings.TrimSpace(key) == property {
			value = cmp.Or(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(given), "!important")), value)
		}
	}
	return value
}
