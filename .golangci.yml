version: "2"
linters:
  enable:
    - copyloopvar
    - depguard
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
    depguard:
      rules:
        rooms-know-no-screen:
          files: ["**/internal/home/**", "**/internal/classroom/**", "**/internal/play/**", "**/internal/view/**"]
          deny:
            - pkg: github.com/guessing/guessing/frontends
            - pkg: gioui.org
        browser-stands-alone:
          files: ["**/internal/ui/browser/**"]
          deny:
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/ui/dialog
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/ui/window
        dialog-stands-alone:
          files: ["**/internal/ui/dialog/**"]
          deny:
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/ui/browser
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/ui/window
        window-stands-alone:
          files: ["**/internal/ui/window/**"]
          deny:
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/ui/browser
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/ui/dialog
        kit-knows-no-game:
          files: ["**/internal/ui/window/kit/**"]
          deny:
            - pkg: github.com/guessing/guessing/cmd/guessing/internal/view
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
