package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const command = "./cmd/sudoku"

// A target is a system to build for, as GOOS and GOARCH name it.
type target struct{ os, arch string }

// A program is the command as built for one target, and what it was built from.
type program struct {
	binary    file
	version   string
	committed time.Time
	sources   []source
}

// A source is Go itself or a module, with the folder that holds its licence.
type source struct{ name, dir string }

func (t target) build() (program, error) {
	scratch, err := os.MkdirTemp("", "sudoku-release")
	if err != nil {
		return program{}, err
	}
	defer os.RemoveAll(scratch)

	p := program{binary: file{name: "sudoku", executable: true}}
	if t.os == "windows" {
		p.binary.name += ".exe"
	}
	built := filepath.Join(scratch, p.binary.name)
	// Go stamps the version from git, as it does for "go install".
	if _, err := t.runGo("build", "-buildvcs=true", "-trimpath", "-ldflags=-s -w", "-o", built, command); err != nil {
		return program{}, err
	}
	if p.binary.data, err = os.ReadFile(built); err != nil {
		return program{}, err
	}
	info, err := buildinfo.Read(bytes.NewReader(p.binary.data))
	if err != nil {
		return program{}, err
	}
	p.version = strings.Trim(info.Main.Version, "()") // "(devel)" outside a clone
	if p.committed, err = commitTime(info); err != nil {
		return program{}, err
	}
	p.sources, err = t.sources(info)
	return p, err
}

func commitTime(info *buildinfo.BuildInfo) (time.Time, error) {
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			return time.Parse(time.RFC3339, setting.Value)
		}
	}
	return time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC), nil // the earliest that zip holds
}

// sources takes the binary's own word for which modules are in it.
func (t target) sources(info *buildinfo.BuildInfo) ([]source, error) {
	goRoot, err := t.runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	sources := []source{{info.GoVersion, goRoot}}
	for _, module := range info.Deps {
		dir, err := t.runGo("list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, source{module.Path + "@" + module.Version, dir})
	}
	return sources, nil
}

// runGo runs the go command, and returns its output. It overrides the settings
// that would make one person's build differ from another's.
func (t target) runGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(cmd.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "GOAMD64=v1", "GOARM64=v8.0",
		"CGO_ENABLED=0", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOFIPS140=off", "GOEXPERIMENT=")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
