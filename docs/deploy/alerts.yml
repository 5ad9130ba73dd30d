# Prometheus alerting rules for Hindsight. They expect the job to be named hindsight.
groups:
  - name: hindsight
    rules:
      - alert: HindsightDown
        expr: up{job="hindsight"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
      - alert: HindsightTicksStopped
        expr: rate(hindsight_ticks_total[1m]) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has stopped running ticks. Restart it."
      - alert: HindsightTicksLate
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(hindsight_tick_lateness_seconds_bucket[5m]))) > 0.016
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Ticks on {{ $labels.instance }} start over 16 ms late. It needs more CPU, or fewer players."
      - alert: HindsightOverloaded
        expr: rate(hindsight_overload_skipped_snapshots_total[1m]) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has halved its snapshot rate to keep time. It needs more CPU, or fewer players."
      - alert: HindsightStalled
        expr: increase(hindsight_ticks_skipped_total[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "A match on {{ $labels.instance }} stood still for over 500 ms. Its log says which, and for how long."
      - alert: HindsightManyShotsClamped
        expr: |
          sum by (instance) (rate(hindsight_rewind_clamped_total[10m]))
            / sum by (instance) (rate(hindsight_shots_total[10m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Over 5% of shots on {{ $labels.instance }} are clamped. The window or T may be too low for its players."
      - alert: HindsightFalseClaims
        expr: sum by (instance) (increase(hindsight_input_checks_total{reason=~"unsent|skipped|backward|extra_sample"}[10m])) > 0
        labels: {severity: info}
        annotations:
          summary: "A client of {{ $labels.instance }} sends what no honest one does. hindsight admin players shows which."
      - alert: HindsightRecordingStopped
        expr: increase(hindsight_recording_failures_total[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has lost a recording, whole or in part. Its log has the cause."
      - alert: HindsightSecretGuessed
        expr: increase(hindsight_auth_failures_total[10m]) > 20
        labels: {severity: warning}
        annotations:
          summary: "Someone is guessing the admin token or RCON password of {{ $labels.instance }}."
      - alert: HindsightMatchFailed
        expr: increase(hindsight_match_failures_total[10m]) > 0
        labels: {severity: critical}
        annotations:
          summary: "A match on {{ $labels.instance }} has panicked. Its log has the stack."
      - alert: HindsightKernelDrops
        expr: rate(hindsight_packets_dropped_total{reason="kernel"}[5m]) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not read its socket in time. It is flooded or short of CPU."
