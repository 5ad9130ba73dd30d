version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Text for people, to a terminal or a buffer.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        # The server logs these errors, so game logic may ignore them.
        - (*github.com/hindsight/hindsight/netcode/logic.Match).AddObject
        - (*github.com/hindsight/hindsight/netcode/logic.Match).AddScore
        - (*github.com/hindsight/hindsight/netcode/logic.Match).AddTeamScore
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Despawn
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Disarm
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Fire
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Explode
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Freeze
        - (*github.com/hindsight/hindsight/netcode/logic.Match).GiveWeapon
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Hurt
        - (*github.com/hindsight/hindsight/netcode/logic.Match).MoveObject
        - (*github.com/hindsight/hindsight/netcode/logic.Match).PoseObject
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Push
        - (*github.com/hindsight/hindsight/netcode/logic.Match).RemoveObject
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SelectWeapon
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Send
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetAmmo
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetClock
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetField
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetHealth
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetMatchField
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetSpeed
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetTeam
        - (*github.com/hindsight/hindsight/netcode/logic.Match).SetTeamField
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Spawn
        - (*github.com/hindsight/hindsight/netcode/logic.Match).TakeWeapon
        - (*github.com/hindsight/hindsight/netcode/logic.Match).Teleport
    gocyclo:
      min-complexity: 20
    nolintlint:
      require-explanation: true
      require-specific: true
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
