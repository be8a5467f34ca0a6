apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -svc-payments
images:
  - { name: part, newName: registry.example/rigshop/svc-payments, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: svc-payments }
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
                env:
                  - { name: DATABASE_URL, value: '$(POSTGRES_URL)/rigshop_payments$(POSTGRES_OPTIONS)' }
                  - { name: ORDERS_URL, value: 'http://rigshop-svc-orders' }
                  - { name: ENCRYPTION_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: ENCRYPTION_SECRET } } }
                  - { name: PAYPAL_CLIENT_ID, valueFrom: { secretKeyRef: { name: rigshop, key: PAYPAL_CLIENT_ID, optional: true } } }
                  - { name: PAYPAL_CLIENT_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: PAYPAL_CLIENT_SECRET, optional: true } } }
                  - { name: PAYPAL_WEBHOOK_ID, valueFrom: { secretKeyRef: { name: rigshop, key: PAYPAL_WEBHOOK_ID, optional: true } } }
                  - { name: REVOLUT_SECRET_KEY, valueFrom: { secretKeyRef: { name: rigshop, key: REVOLUT_SECRET_KEY, optional: true } } }
                  - { name: REVOLUT_WEBHOOK_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: REVOLUT_WEBHOOK_SECRET, optional: true } } }
                  - { name: NETOPIA_API_KEY, valueFrom: { secretKeyRef: { name: rigshop, key: NETOPIA_API_KEY, optional: true } } }
                  - { name: NETOPIA_POS_SIGNATURE, valueFrom: { secretKeyRef: { name: rigshop, key: NETOPIA_POS_SIGNATURE, optional: true } } }
                  - { name: NETOPIA_INSTALMENTS, valueFrom: { secretKeyRef: { name: rigshop, key: NETOPIA_INSTALMENTS, optional: true } } }
                  - { name: NETOPIA_PUBLIC_KEY, valueFrom: { secretKeyRef: { name: rigshop, key: NETOPIA_PUBLIC_KEY, optional: true } } }
