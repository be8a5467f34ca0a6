# Nothing comes in unless a rule below allows it. Only DNS and traces leave the namespace.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-default
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
  egress:
    - to: [{ podSelector: {} }]
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    - to:
        - namespaceSelector:
            matchLabels: { rigshop/monitoring: allowed }
      ports: [{ port: 4318 }]
---
# Label your ingress controller's namespace with rigshop/ingress=allowed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-gateway
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [gateway] }]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { rigshop/ingress: allowed }
      ports: [{ port: 3000 }]
---
# Label Prometheus's namespace with rigshop/monitoring=allowed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-metrics
spec:
  podSelector:
    matchLabels: { rigshop/tier: app }
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: { rigshop/monitoring: allowed }
      ports: [{ port: 9464 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-from-gateway
spec:
  podSelector:
    matchLabels: { rigshop/tier: app }
  ingress:
    - from:
        - podSelector:
            matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [gateway] }]
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-catalog
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [svc-catalog] }]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              [
                {
                  key: app.kubernetes.io/name,
                  operator: In,
                  values: [shell, svc-orders, svc-payments, svc-documents, svc-documents-workers, svc-chat],
                },
              ]
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-orders
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [svc-orders] }]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              [{ key: app.kubernetes.io/name, operator: In, values: [svc-payments, svc-chat] }]
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-payments
spec:
  podSelector:
    matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [svc-payments] }]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              [{ key: app.kubernetes.io/name, operator: In, values: [svc-documents, svc-documents-workers] }]
      ports: [{ port: 3000 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-remotes
spec:
  podSelector:
    matchExpressions:
      [{ key: app.kubernetes.io/name, operator: In, values: [mf-storefront, mf-checkout, mf-admin] }]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              [
                {
                  key: app.kubernetes.io/name,
                  operator: In,
                  values: [shell, mf-storefront, mf-checkout, mf-admin],
                },
              ]
      ports: [{ port: 3000 }]
---
# Providers, couriers, ANAF, the mail server and the images of an import.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: rigshop-internet
spec:
  podSelector:
    matchLabels: { rigshop/internet: used }
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
      ports: [{ port: 80 }, { port: 443 }, { port: 465 }, { port: 587 }]
