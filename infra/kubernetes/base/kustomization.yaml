apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - gateway
  - shell
  - mf-storefront
  - mf-checkout
  - mf-admin
  - svc-catalog
  - svc-orders
  - svc-payments
  - svc-documents
  - svc-documents-workers
  - svc-chat
  - ingress.yaml
  - network-policies.yaml

# Its name ends in a hash, so a change here restarts the parts. Secrets are in the Secret `rigshop`, which you create.
configMapGenerator:
  - name: rigshop
    literals:
      - SHOP_MODE=live
      - PUBLIC_URL=https://shop.example
      # The pods' range, which holds the ingress controller.
      - TRUST_PROXY=10.0.0.0/8
      - POSTGRES_OPTIONS=
      - DRAIN_SECONDS=8
      - METRICS_HOST=0.0.0.0
      - METRICS_PORT=9464
      - CATALOG_URL=http://rigshop-svc-catalog
      - REMOTES=storefront=http://rigshop-mf-storefront,checkout=http://rigshop-mf-checkout,admin=http://rigshop-mf-admin

patches:
  - path: service-secrets.yaml
    target: { kind: Deployment, labelSelector: rigshop/database }
  - path: nats-secret.yaml
    target: { kind: Deployment, labelSelector: rigshop/events }
