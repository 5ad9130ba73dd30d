# Keeps two servers Ready beyond those that are allocated, up to twenty in all.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: hindsight
spec:
  fleetName: hindsight
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 20
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
