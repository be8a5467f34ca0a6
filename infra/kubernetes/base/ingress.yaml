apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: rigshop
spec:
  tls:
    - hosts: [shop.example]
      secretName: rigshop-tls
  rules:
    - host: shop.example
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: rigshop-gateway
                port: { name: http }
