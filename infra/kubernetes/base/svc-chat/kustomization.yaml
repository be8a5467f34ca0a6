apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -svc-chat
images:
  - { name: part, newName: registry.example/rigshop/svc-chat, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: svc-chat }
    includeSelectors: true
  - pairs: { rigshop/database: used, rigshop/internet: used }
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
                env:
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_chat$(POSTGRES_OPTIONS)' }
                  - { name: ORDERS_URL, value: 'http://rigshop-svc-orders' }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
                  - { name: OPENAI_API_KEY, valueFrom: { secretKeyRef: { name: rigshop, key: OPENAI_API_KEY, optional: true } } }
