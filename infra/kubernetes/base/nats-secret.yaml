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
            - { name: NATS_URL, valueFrom: { secretKeyRef: { name: rigshop, key: NATS_URL } } }
