version: "2"
linters:
  enable:
    - copyloopvar
    - errname
    - errorlint
    - exhaustive
    - gocritic
    - godot
    - intrange
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - (*os.File).Close # where a file was written, its Close is checked
    exhaustive:
      default-signifies-exhaustive: true
    thelper:
      test:
        begin: false
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
