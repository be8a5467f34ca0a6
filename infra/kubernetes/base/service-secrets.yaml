# For each part that has a database. Kustomize puts these first, so its DATABASE_URL can be built on POSTGRES_URL.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: app
          env:
            - { name: POSTGRES_URL, valueFrom: { secretKeyRef: { name: rigshop, key: POSTGRES_URL } } }
            - { name: IDENTITY_SECRET, valueFrom: { secretKeyRef: { name: rigshop, key: IDENTITY_SECRET } } }
            - { name: SERVICE_TOKEN, valueFrom: { secretKeyRef: { name: rigshop, key: SERVICE_TOKEN } } }
