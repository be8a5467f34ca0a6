apiVersion: v1
kind: Service
metadata:
  name: rigshop
spec:
  ports:
    - { name: http, port: 80, targetPort: http }
