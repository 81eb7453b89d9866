// Package e2e tests the web page in headless Chromium, served by the real
// command. It is a module of its own, so that the main tests need only Go.
package e2e

import (
	"bufio"
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "a folder to save screenshots in")

// address is the server's.
var address string

func TestMain(m *testing.M) {
	if err := serveDuring(m); err != nil {
		log.Fatal(err)
	}
}

func serveDuring(m *testing.M) error {
	dir, err := os.MkdirTemp("", "e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "sudoku")
	if out, err := exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/sudoku").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	server := exec.Command(program, "serve", "--addr", "127.0.0.1:0")
	server.Stderr = os.Stderr
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	address = strings.TrimSpace(line)
	m.Run()
	return cmp.Or(server.Process.Signal(syscall.SIGTERM), server.Wait())
}

// A tab is a page in a browser of its own. Any console error fails its test.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
}

func newTab(t *testing.T) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")),
		chromedp.Flag("lang", "en"), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium has none for root
	}
	allocator, closeBrowser := chromedp.NewExecAllocator(t.Context(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b, listened := tab{t, ctx, t.TempDir()}, make(chan struct{})
	messages := chromedp.Console(ctx)
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err == nil && (message.Type == "error" || message.Type == chromedp.ConsoleException) {
				t.Errorf("console: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); closeBrowser(); <-listened })
	if _, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: b.downloads}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.EmulateViewport(1180, 780))
	return b
}

const patience = 30 * time.Second

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

// eval returns a script's value as a string.
func (b tab) eval(script string, args ...any) string {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(script, args...)+")"))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// until waits for a script's value to have some text in it.
func (b tab) until(want, script string, args ...any) {
	b.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got := b.eval(script, args...)
		if strings.Contains(got, want) {
			return
		}
		if time.Now().After(end) {
			b.Fatalf("%s is %q; want %q in it. The page says: %s", fmt.Sprintf(script, args...), got, want, b.says())
		}
	}
}

func (b tab) says() string {
	b.Helper()
	return b.eval(`['verdict', 'panel-text', 'chooser-status'].map(id => document.getElementById(id)?.textContent)`)
}

// sees waits for an element to be shown with some text.
func (b tab) sees(selector, want string) {
	b.Helper()
	b.until(want, `(e => e?.checkVisibility() ? e.innerText : '')(document.querySelector(%q))`, selector)
}

// counts waits for there to be so many of some element.
func (b tab) counts(selector string, want int) {
	b.Helper()
	b.until(fmt.Sprintf("<%d>", want), `'<' + document.querySelectorAll(%q).length + '>'`, selector)
}

func cell(row, column int) string {
	return fmt.Sprintf("#cells > :nth-child(%d) > :nth-child(%d)", row, column)
}

// hears waits for what a screen reader would say of a cell.
func (b tab) hears(row, column int, want string) {
	b.Helper()
	b.until(want, `document.querySelector(%q)?.ariaLabel + '.'`, cell(row, column))
}

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// choose clicks a button of the panel by its words.
func (b tab) choose(words string) {
	b.Helper()
	b.sees("#panel-controls", words)
	b.click("#panel-controls > :nth-child(" + b.eval(`[...document.querySelector('#panel-controls').children].findIndex(e => e.innerText === %q) + 1`, words) + ")")
}

func (b tab) press(keys string, modifiers ...chromedp.Modifier) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// downloaded waits for a file.
func (b tab) downloaded(name string) string {
	b.Helper()
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if data, _ := os.ReadFile(filepath.Join(b.downloads, name)); len(data) > 0 {
			return string(data)
		}
	}
	b.Fatalf("%s never came. The page says: %s", name, b.says())
	return ""
}

func (b tab) shoot(name string) {
	b.Helper()
	if *shots == "" {
		return
	}
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err := cmp.Or(err, os.WriteFile(filepath.Join(*shots, name+".png"), picture, 0o644)); err != nil {
		b.Fatal(err)
	}
}
