# Add each server's address range under `to`, and change a port that your provider does not use.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: { rigshop/database: used }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: nats
spec:
  podSelector:
    matchLabels: { rigshop/events: used }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 4222 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels: { rigshop/queues: used }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 6379 }]
