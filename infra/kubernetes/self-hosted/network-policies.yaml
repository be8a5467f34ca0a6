apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [postgres] }]
  ingress:
    - from:
        - podSelector:
            matchLabels: { rigshop/database: used }
      ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [nats] }]
  ingress:
    - from:
        - podSelector:
            matchLabels: { rigshop/events: used }
      ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [redis] }]
  ingress:
    - from:
        - podSelector:
            matchLabels: { rigshop/queues: used }
      ports: [{ port: 6379 }]
