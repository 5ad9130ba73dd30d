# Takes one Ready server from the fleet. Use kubectl create, not apply: this is a
# request, and its answer has the server's address and port.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: hindsight
      gameServerState: Ready
  scheduling: Packed
