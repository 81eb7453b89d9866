package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b tab) focuses(want string) {
	b.Helper()
	b.until(want, "document.activeElement.ariaLabel ?? document.activeElement.id")
}

func TestTwoTabsKeepEachOthersMoves(t *testing.T) {
	b := opened(t, easy, "easy")
	b.focuses("Row 1, column 3")
	b.eval("window.other = open(location.href)")
	b.until("easy", "other.document.querySelector('#verdict')?.textContent")
	b.eval("other.document.querySelector('#keypad > :nth-child(4)').click()")
	b.hears(1, 3, "3, 4.")
	b.eval("other.close()")
}

func TestOpeningReplacesNoWork(t *testing.T) {
	b := opened(t, easy, "easy")
	b.focuses("Row 1, column 3")
	b.press("4")
	b.paste(`{"givens":"` + easy + `","entries":"...6` + strings.Repeat(".", 77) + `"}`)
	b.hears(1, 4, "4, 6.")

	b.click("#new")
	b.click("#type")
	b.focuses("Row 1, column 1")
	b.press("78" + kb.Backspace + "9")
	b.hears(1, 2, "2, 9.")
	b.click("#new")
	b.click("#type")
	b.hears(1, 1, "empty")

	b.do(chromedp.Reload())
	b.sees("#verdict", "Type the givens")
	b.click("#new")
	b.counts("#recent button", 3)
	b.sees("#recent button", "draft")
	b.click("#recent button")
	b.hears(1, 2, "2, 9.")
	b.click("#new")
	b.click("#recent button:last-child")
	b.hears(1, 3, "3, 4.")
}

func TestMovesAheadOfTheServerAndFocus(t *testing.T) {
	b := opened(t, easy, "easy")
	b.click("#auto")
	b.hears(1, 3, "marks 1 2 4.")
	b.click("#mode-pencil")
	b.eval("[0, 3].forEach(key => document.querySelector('#keypad').children[key].click())")
	b.hears(1, 3, "marks 2.")

	b.click("#mistakes")
	b.choose("Show where")
	b.focuses("panel-text")
	b.click("#close")
	b.focuses("Row 1, column 3")
}

func TestBadStartThenASmallGrid(t *testing.T) {
	b := newTab(t)
	b.do(chromedp.Navigate(address + "#" + easy[1:]))
	b.sees("#chooser-status", "found 80 cells")
	b.counts("main[inert] #hint", 1)

	const damaged = `{"version":1,"games":[null]}`
	b.eval("localStorage.setItem('sudoku.games', %q)", damaged)
	b.do(chromedp.SetValue(chromedp.CSS("[name=size]"), "4"))
	b.click("#generate")
	b.counts("[role=gridcell]", 16)
	b.counts("main[inert]", 0)
	b.until(damaged, "localStorage.getItem('sudoku.games.unread')")
}

func TestTwoFigureDigits(t *testing.T) {
	b := opened(t, `{"givens":"1 1`+strings.Repeat(" 0", 36*36-2)+`"}`, "Type the givens")
	b.focuses("Row 1, column 1")
	b.click(cell(2, 8))
	// Both keys go at once, since a slow machine could take more than the second allowed.
	b.eval("[...'36'].forEach(key => document.dispatchEvent(new KeyboardEvent('keydown', {key})))")
	b.hears(2, 8, "8, 36.")
	b.shoot("thirty-six")
}

func TestJigsawKillerOnAPhone(t *testing.T) {
	b := opened(t, `{"givens":"1...............","regions":"1112132233423444","rules":[{"type":"cage","sum":5,"cells":["r1c2","r1c3"]}]}`, "solution")
	b.do(chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateScale(2)))
	b.sees("#panel", "The rules contradict")
	b.click("#auto")
	b.hears(1, 2, "marks 2 3")
	b.click("#solve")
	b.until("true", "scrollY === 0")
	b.shoot("jigsaw-phone")
}
