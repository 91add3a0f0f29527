# The downloads. docs/contributing.md says how to build them.
version: 2
project_name: guessing

before:
  hooks:
    - packaging/notices

builds:
  - id: linux
    main: ./cmd/guessing
    targets: [linux_amd64]
    env: [CGO_ENABLED=1]
    tags: [gui]
    flags: [-trimpath]
    ldflags: [-s -w]
  - id: windows-console
    main: ./cmd/guessing
    targets: [windows_amd64]
    flags: [-trimpath]
    ldflags: [-s -w]
  - id: windows-menu # for a double click
    main: ./cmd/guessing
    binary: Guessing Games
    targets: [windows_amd64]
    flags: [-trimpath]
    ldflags: [-s -w -H windowsgui -X main.defaultCommand=menu]
  - id: macos # without cgo, and so with the browser in place of the window
    main: ./cmd/guessing
    targets: [darwin_amd64, darwin_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: [-s -w]

universal_binaries:
  - id: macos
    replace: true

archives:
  - id: windows
    ids: [windows-console, windows-menu]
    formats: [zip]
    name_template: "guessing_{{ .Version }}_windows"
    files: [LICENSE, README.md, CHANGELOG.md, docs, {src: packaging/NOTICES.txt, strip_parent: true}]
  - id: macos
    ids: [macos]
    name_template: "guessing_{{ .Version }}_macos"
    files:
      - LICENSE
      - README.md
      - CHANGELOG.md
      - docs
      - {src: packaging/NOTICES.txt, strip_parent: true}
      - {src: packaging/Guessing Games.command, strip_parent: true}

nfpms:
  - ids: [linux]
    formats: [deb]
    section: games
    license: MIT
    maintainer: Guessing maintainers <maintainers@guessing.invalid>
    description: |-
      guessing games, and a Match Game that teaches your own word list
      They play in a window, in pop-ups, in the terminal, or in the browsers of a class.
    dependencies:
      - libc6 (>= 2.34)
      - libegl1
      - libgles2
      - libwayland-client0
      - libwayland-cursor0
      - libwayland-egl1
      - libx11-6
      - libx11-xcb1
      - libxcursor1
      - libxfixes3
      - libxkbcommon0
      - libxkbcommon-x11-0
      - zenity
    recommends: [libgl1-mesa-dri, fonts-noto-core, xdg-utils]
    suggests: [fonts-noto-cjk]
    contents:
      - {src: packaging/guessing.desktop, dst: /usr/share/applications/guessing.desktop}
      - {src: packaging/guessing.svg, dst: /usr/share/icons/hicolor/scalable/apps/guessing.svg}
      - {src: LICENSE, dst: /usr/share/doc/guessing/copyright}
      - {src: packaging/NOTICES.txt, dst: /usr/share/doc/guessing/NOTICES.txt}
      - {src: README.md, dst: /usr/share/doc/guessing/README.md}
      - {src: CHANGELOG.md, dst: /usr/share/doc/guessing/CHANGELOG.md}
      - {src: docs, dst: /usr/share/doc/guessing/docs, type: tree}

changelog:
  disable: true
