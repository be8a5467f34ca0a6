# The shop on a PostgreSQL, a Redis and a NATS that someone else runs. The Secret has their addresses.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rigshop
resources: [../base, network-policies.yaml]
configMapGenerator:
  - name: rigshop
    behavior: merge
    literals: ['POSTGRES_OPTIONS=?sslmode=verify-full']
