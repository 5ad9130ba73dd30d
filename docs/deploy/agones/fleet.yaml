# A fleet of Hindsight servers. It needs the secret that ../agones.md describes.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: hindsight
spec:
  # The autoscaler takes this over.
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        # One port of the node, for UDP and for the TCP fallback.
        - name: game
          portPolicy: Dynamic
          containerPort: 27015
          protocol: TCPUDP
      health:
        # The server pings every 2 s while it ticks, so a stall of about 15 s ends it.
        # Raise the delay for a map that is slow to load.
        initialDelaySeconds: 15
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          # HINDSIGHT_DRAIN_TIMEOUT, and 30 s in which to stop.
          terminationGracePeriodSeconds: 630
          securityContext:
            # Lets the server read its secrets.
            fsGroup: 65532
          containers:
            - name: hindsight
              image: hindsight:latest
              imagePullPolicy: IfNotPresent
              # The admin address is on the pod's network, for Prometheus. No port of
              # the node leads to it.
              args: [serve, --admin, ":27080"]
              env:
                - name: HINDSIGHT_DRAIN_TIMEOUT
                  value: 10m
                - name: HINDSIGHT_ADMIN_TOKEN_FILE
                  value: /secrets/admin-token
                - name: HINDSIGHT_PRIVATE_KEY_FILE
                  value: /secrets/private-key
                - name: HINDSIGHT_TOKEN_KEY_FILE
                  value: /secrets/token-key
              ports:
                - name: admin
                  containerPort: 27080
              resources:
                # No limit on CPU: a throttled server ticks late.
                requests:
                  cpu: 500m
                  memory: 256Mi
                limits:
                  memory: 512Mi
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
                seccompProfile:
                  type: RuntimeDefault
              volumeMounts:
                - name: secrets
                  mountPath: /secrets
                  readOnly: true
          volumes:
            - name: secrets
              secret:
                secretName: hindsight
                defaultMode: 0440
