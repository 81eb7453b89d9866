package e2e

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
)

// A puzzle with two clues beside one row, which widen the drawing, and rules of many colours.
const decorated = `{"size":6,"givens":"1...................................","rules":[
{"type":"sandwich","sum":4,"cells":["r1c1","r1c2","r1c3","r1c4","r1c5","r1c6"]},
{"type":"x-sum","sum":1,"cells":["r1c1","r1c2","r1c3","r1c4","r1c5","r1c6"]},
{"type":"entropic","cells":["r2c1","r2c2","r2c3"]},{"type":"region-sum","cells":["r2c5","r2c6"]},
{"type":"modular","modulus":2,"cells":["r3c1","r3c2","r3c3"]},{"type":"nabner","cells":["r3c4","r3c5"]},
{"type":"zipper","cells":["r4c1","r4c2","r4c3"]},{"type":"white-dot","difference":2,"cells":["r4c4","r4c5"]},
{"type":"black-dot","ratio":3,"cells":["r5c5","r5c6"]},{"type":"clone","groups":[["r5c1"],["r2c4"]]},
{"type":"same-digits","groups":[["r6c1"],["r4c6"]]},{"type":"row-index","cells":["r5c2"]},
{"type":"column-index","cells":["r6c6"]},{"type":"pattern","name":"low","regex":"[1-5]*","cells":["r6c2","r6c3"]}]}`

func TestRulesOnADarkPhone(t *testing.T) {
	b := opened(t, decorated, "solutions")
	b.click("#theme")
	b.until("dark", "getComputedStyle(document.documentElement).colorScheme + '.'")
	b.do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
	b.shoot("rules-phone")

	// No colour is left as it is printed.
	b.until("<>", `'<' + [...document.querySelectorAll('#drawing svg *')].filter(e => ['fill', 'stroke'].some(name => {
		const printed = new Option().style;
		printed.color = e.getAttribute(name);
		return !e.matches('.black-dot, .white-dot-label') && printed.color === getComputedStyle(e)[name];
	})).map(e => e.classList) + '>'`)
	b.until("rgb(0, 0, 0)", "getComputedStyle(document.querySelector('circle.black-dot')).fill")

	// A tap just inside a cell of the drawing selects that cell.
	for _, tap := range []struct{ x, y int }{{108, 8}, {592, 592}, {8, 508}} {
		onScreen := func(axis string) float64 {
			value, err := strconv.ParseFloat(b.eval(
				"new DOMPoint(%d, %d).matrixTransform(document.querySelector('#drawing svg').getScreenCTM()).%s", tap.x, tap.y, axis), 64)
			if err != nil {
				t.Fatal(err)
			}
			return value
		}
		b.do(chromedp.MouseClickXY(onScreen("x"), onScreen("y")))
		b.until(fmt.Sprintf("Row %d, column %d", tap.y/100+1, tap.x/100+1), "document.activeElement.ariaLabel")
	}
}
