version: "2"

run:
  tests: true

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - thelper
    - unconvert
    - usetesting
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      dot-import-whitelist:
        - github.com/mmcloughlin/avo/build
        - github.com/mmcloughlin/avo/operand
        - github.com/mmcloughlin/avo/reg
  exclusions:
    presets:
      # Unchecked Close, Flush, Remove and printing. Output that matters is
      # checked all the same, and has tests.
      - std-error-handling
    rules:
      # With avo imported by dot, a generator reads as assembly does.
      - path: _asm/
        linters: [revive]
        text: dot-imports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
