apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -svc-orders
images:
  - { name: part, newName: registry.example/rigshop/svc-orders, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: svc-orders }
    includeSelectors: true
  - pairs: { rigshop/database: used, rigshop/events: used, rigshop/internet: used }
    includeTemplates: true
patches:
  - patch: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rigshop
      spec:
        template:
          spec:
            containers:
              - name: app
                resources:
                  requests: { cpu: 100m, memory: 160Mi }
                  limits: { memory: 1Gi }
                env:
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_orders$(POSTGRES_OPTIONS)' }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
                  - { name: SAMEDAY_USERNAME, valueFrom: { secretKeyRef: { name: rigshop, key: SAMEDAY_USERNAME, optional: true } } }
                  - { name: SAMEDAY_PASSWORD, valueFrom: { secretKeyRef: { name: rigshop, key: SAMEDAY_PASSWORD, optional: true } } }
                  - { name: SAMEDAY_PICKUP_POINT, valueFrom: { secretKeyRef: { name: rigshop, key: SAMEDAY_PICKUP_POINT, optional: true } } }
                  - { name: FAN_USERNAME, valueFrom: { secretKeyRef: { name: rigshop, key: FAN_USERNAME, optional: true } } }
                  - { name: FAN_PASSWORD, valueFrom: { secretKeyRef: { name: rigshop, key: FAN_PASSWORD, optional: true } } }
                  - { name: FAN_CLIENT_ID, valueFrom: { secretKeyRef: { name: rigshop, key: FAN_CLIENT_ID, optional: true } } }
