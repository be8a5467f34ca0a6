apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -mf-admin
images:
  - { name: part, newName: registry.example/rigshop/mf-admin, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: mf-admin }
    includeSelectors: true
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
                  requests: { cpu: 10m, memory: 64Mi }
                  limits: { memory: 256Mi }
                env:
                  - { name: PEERS_URL, value: 'http://rigshop-mf-admin' }
