apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rigshop
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: rigshop }
  minReplicas: 2
  # Each replica with a database holds up to 12 connections.
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: 600m }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rigshop
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { rigshop/tier: app }
