apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -gateway
images:
  - { name: part, newName: registry.example/rigshop/gateway, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: gateway }
    includeSelectors: true
  - pairs: { rigshop/database: used, rigshop/events: used }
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
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_gateway$(POSTGRES_OPTIONS)' }
                  - { name: SHELL_URL, value: 'http://rigshop-shell' }
                  - { name: ORDERS_URL, value: 'http://rigshop-svc-orders' }
                  - { name: PAYMENTS_URL, value: 'http://rigshop-svc-payments' }
                  - { name: DOCUMENTS_URL, value: 'http://rigshop-svc-documents' }
                  - { name: CHAT_URL, value: 'http://rigshop-svc-chat' }
                  - { name: COOKIE_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: COOKIE_SECRET } } }
                  - { name: LINK_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: LINK_SECRET } } }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
                  - { name: ADMIN_EMAIL, valueFrom: { secretKeyRef: { name: rigshop, key: ADMIN_EMAIL, optional: true } } }
                  - { name: ADMIN_PASSWORD, valueFrom: { secretKeyRef: { name: rigshop, key: ADMIN_PASSWORD, optional: true } } }
