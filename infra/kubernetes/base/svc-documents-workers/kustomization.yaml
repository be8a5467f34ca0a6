apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -svc-documents-workers
images:
  - { name: part, newName: registry.example/rigshop/svc-documents, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: svc-documents-workers }
    includeSelectors: true
  - pairs: { rigshop/database: used, rigshop/events: used, rigshop/queues: used, rigshop/internet: used }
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
            # So that Chromium's ended processes are collected.
            shareProcessNamespace: true
            containers:
              - name: app
                resources:
                  requests: { cpu: 250m, memory: 640Mi }
                  limits: { memory: 1536Mi }
                env:
                  - { name: DOCUMENTS_ROLE, value: 'workers' }
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_documents$(POSTGRES_OPTIONS)' }
                  - { name: PAYMENTS_URL, value: 'http://rigshop-svc-payments' }
                  - { name: REDIS_URL, valueFrom: { secretKeyRef: { name: rigshop, key: REDIS_URL } } }
                  - { name: LINK_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: LINK_SECRET } } }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
                  - { name: SMTP_URL, valueFrom: { secretKeyRef: { name: rigshop, key: SMTP_URL, optional: true } } }
  - patch: |
      $patch: delete
      apiVersion: v1
      kind: Service
      metadata:
        name: rigshop
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
