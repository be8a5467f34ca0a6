apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -svc-catalog
images:
  - { name: part, newName: registry.example/rigshop/svc-catalog, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: svc-catalog }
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
                  requests: { cpu: 100m, memory: 192Mi }
                  # For the largest import. Node allows its heap about half of this.
                  limits: { memory: 4Gi }
                env:
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_catalog$(POSTGRES_OPTIONS)' }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
