version: "2"

run:
  build-tags: [full]

linters:
  enable: [bodyclose, copyloopvar, depguard, errorlint, forbidigo, misspell, nilerr, nolintlint, revive, unconvert, usestdlibvars, wastedassign]
  settings:
    misspell:
      mode: restricted
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
        - name: context-as-argument
        - name: error-return
        - name: var-naming
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After)$
          msg: the ledger's rules read no clock
    # Imports run one way: services, internal, pkg, contracts.
    depguard:
      rules:
        contracts:
          files: ["**/contracts/**", "!**/scripts/**"]
          deny:
            - pkg: github.com/heed-project/heed/pkg
            - pkg: github.com/heed-project/heed/internal
            - pkg: github.com/heed-project/heed/services
        pkg:
          files: ["**/pkg/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/heed-project/heed/internal/scan
          deny:
            - pkg: github.com/heed-project/heed/internal
            - pkg: github.com/heed-project/heed/services
        # pkg/when and internal/value share this tokeniser, so it lies beneath both.
        scan:
          files: ["**/internal/scan/**", "!$test"]
          deny:
            - pkg: github.com/heed-project/heed
        internal:
          files: ["**/internal/**", "!**/services/**", "!**/scripts/**"]
          deny:
            - pkg: github.com/heed-project/heed/services
        stages:
          files:
            - "**/services/{gateway,split,tag,resolve,decide,propagate,view,learn,upkeep,encounter,episodes,fitting,wishes}/**"
            - "!$test"
          deny:
            - pkg: github.com/heed-project/heed/services
              desc: stages meet on the bus
        product:
          files: ["!**/scripts/**"]
          deny:
            - pkg: github.com/heed-project/heed/scripts
        ledger:
          files: ["**/internal/ledger/**", "!$test"]
          list-mode: strict
          allow:
            - cmp
            - crypto/sha256
            - encoding/binary
            - encoding/hex
            - fmt
            - maps
            - math/bits
            - path$
            - slices
            - strconv
            - strings
            - time
            - unicode
            - github.com/bmatcuk/doublestar/v4
            - github.com/heed-project/heed/contracts
            - github.com/heed-project/heed/internal/words
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: internal/ledger/

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
