// Package web serves the page and the JSON API. docs/web.md states what they promise.
package web

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"example.com/sudoku"
	"example.com/sudoku/internal/front"
	"example.com/sudoku/internal/message"
	"example.com/sudoku/phrase"
)

//go:embed page/*.html page/*.css page/*.js page/*.svg openapi.json
var files embed.FS

// A route answers a request with a record or a file. It may be run twice, so it
// must change nothing.
type route struct {
	answer  func(context.Context, *request) (any, error)
	options string // the fields that it takes, besides lang and timeout
}

const reading = "puzzle rules box from size "

var apiRoutes = map[string]route{
	"solve":    {solve, reading + "first all limit"},
	"count":    {count, reading + "limit"},
	"rate":     {rate, reading},
	"hint":     {hint, reading + "progress reveal digit"},
	"explain":  {explain, reading + "progress"},
	"check":    {check, reading + "limit"},
	"generate": {generate, "rules box size n seed level rating technique symmetry max-clues pattern template attempts"},
	"print":    {printBook, reading + "format answers title paper per-page candidates step no-levels unchecked"},
}

const playing = "puzzle entries marks "

var pageRoutes = map[string]route{
	"open":      {open, "puzzle file rules"},
	"survey":    {survey, playing},
	"verdict":   {verdict, playing},
	"findings":  {findings, playing},
	"rating":    {rating, playing},
	"hint":      {stagedHint, playing},
	"explain":   apiRoutes["explain"].taking(playing),
	"draw":      {draw, playing + "steps"},
	"solutions": {solutions, playing},
	"replay":    {replay, playing + "method"},
	"generate":  apiRoutes["generate"],
	"print":     apiRoutes["print"],
}

func (r route) taking(options string) route { return route{r.answer, options} }

type server struct {
	*http.ServeMux
	*gate
	host string
}

// Handler serves everything. Besides localhost and IP addresses, it answers to
// the given host name, which may be empty.
func Handler(host string, limits Limits) http.Handler {
	s := &server{http.NewServeMux(), newGate(limits), host}
	for name, route := range apiRoutes {
		s.Handle("/api/v1/"+name, s.endpoint(route, false))
	}
	for name, route := range pageRoutes {
		s.Handle("/ui/"+name, s.endpoint(route, true))
	}
	s.HandleFunc("/api/v1/openapi.json", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, files, "openapi.json") })
	s.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		fail(w, languageOf(r), &refusal{http.StatusNotFound, message.New("there is no such route; /api/v1/openapi.json lists them")})
	})
	page, _ := fs.Sub(files, "page") // the name is valid
	s.Handle("/", withScriptType(http.FileServerFS(page)))
	return s
}

// withScriptType overrides the system's table of types, which on some Windows
// machines would stop browsers from running the page.
func withScriptType(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
		}
		next.ServeHTTP(w, r)
	})
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range map[string]string{
		"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
			"base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
		"Cross-Origin-Resource-Policy": "same-origin",
		"X-Content-Type-Options":       "nosniff",
		"Referrer-Policy":              "same-origin",
		"Cache-Control":                "no-cache",
	} {
		w.Header().Set(name, value)
	}
	if err := s.checkCaller(r); err != nil {
		fail(w, languageOf(r), &refusal{http.StatusForbidden, err})
		return
	}
	s.ServeMux.ServeHTTP(w, r)
}

// checkCaller keeps other sites out. One may point a name of its own at this
// machine, which shows in Host, or call from its own pages, which shows in Origin.
func (s *server) checkCaller(r *http.Request) error {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = strings.Trim(r.Host, "[]")
	}
	if _, err := netip.ParseAddr(host); err != nil && !strings.EqualFold(host, "localhost") && (s.host == "" || !strings.EqualFold(host, s.host)) {
		return message.New("this server does not answer to the name %.80q; use its address, or give that name in --addr", host)
	}
	if origin := r.Header.Get("Origin"); origin != "" {
		if from, err := url.Parse(origin); err != nil || !strings.EqualFold(from.Host, r.Host) {
			return message.New("pages from %.80q may not use this server", origin)
		}
	}
	return nil
}

// A refusal is an error with its own HTTP status.
type refusal struct {
	code   int
	reason error
}

func (r *refusal) Error() string { return r.reason.Error() }
func (r *refusal) Unwrap() error { return r.reason }

// A file is an answer that is not JSON.
type file struct {
	mediaType string
	data      []byte
}

// endpoint serves a route. For the page, which shows any error in words, every
// answer has the status 200: browsers log the others as faults of the page.
func (s *server) endpoint(rt route, forPage bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		req := &request{language: languageOf(r), limits: s.Limits}
		answer, err := s.serve(w, r, rt, req)
		switch f, isFile := answer.(file); {
		case r.Context().Err() != nil:
			fail(w, req.language, &refusal{http.StatusServiceUnavailable, message.New("the server is stopping")})
		case err != nil && forPage:
			send(w, http.StatusOK, front.Record{}.With("error", req.language.Error(err)))
		case err != nil:
			fail(w, req.language, err)
		case isFile:
			w.Header().Set("Content-Type", f.mediaType)
			_, _ = w.Write(f.data) // the client has gone
		default:
			send(w, http.StatusOK, answer)
		}
	})
}

func (s *server) serve(w http.ResponseWriter, r *http.Request, rt route, req *request) (any, error) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		return nil, &refusal{http.StatusMethodNotAllowed, message.New("use POST, with a JSON body")}
	}
	leave, err := s.enter()
	if err != nil {
		return nil, err
	}
	defer leave()
	if err := req.decode(http.MaxBytesReader(w, r.Body, s.BodyBytes), rt.options); err != nil {
		return nil, err
	}
	return s.run(r.Context(), req.timeout, req.Format == "png", func(ctx context.Context) (any, error) { return rt.answer(ctx, req) })
}

func languageOf(r *http.Request) phrase.Language {
	first, _, _ := strings.Cut(strings.ReplaceAll(r.Header.Get("Accept-Language"), ";", ","), ",")
	return phrase.ForLocale(first)
}

// fail sends the record for an error. A verdict on a puzzle is an answer, as it
// is on the command line, and the rest are the request's fault or the server's.
func fail(w http.ResponseWriter, language phrase.Language, err error) {
	status, code := "invalid", http.StatusUnprocessableEntity
	refused, isRefusal := errors.AsType[*refusal](err)
	_, isMultiple := errors.AsType[*sudoku.MultipleError](err)
	switch {
	case isRefusal && errors.Is(err, errTooSlow):
		status, code = "timeout", refused.code
	case isRefusal:
		status, code = "error", refused.code
	case isMultiple:
		status, code = "multiple", http.StatusOK
	case errors.Is(err, sudoku.ErrNoSolution):
		status, code = "none", http.StatusOK
	case errors.Is(err, context.DeadlineExceeded):
		status, code = "timeout", http.StatusOK
	}
	record := front.Status(status)
	if code != http.StatusOK {
		record = record.With("error", language.Error(err))
	}
	if code == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	send(w, code, record)
}

func send(w http.ResponseWriter, code int, answer any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(answer) // it fails only if the client has gone
}
