apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -svc-documents
images:
  - { name: part, newName: registry.example/rigshop/svc-documents, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: svc-documents }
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
            containers:
              - name: app
                env:
                  - { name: DOCUMENTS_ROLE, value: 'api' }
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_documents$(POSTGRES_OPTIONS)' }
                  - { name: PAYMENTS_URL, value: 'http://rigshop-svc-payments' }
                  - { name: REDIS_URL, valueFrom: { secretKeyRef: { name: rigshop, key: REDIS_URL } } }
                  - { name: LINK_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: LINK_SECRET } } }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
                  # The workers send the mail. This part shows and tests the mail server.
                  - { name: SMTP_URL, valueFrom: { secretKeyRef: { name: rigshop, key: SMTP_URL, optional: true } } }
