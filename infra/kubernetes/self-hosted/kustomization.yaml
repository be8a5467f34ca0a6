# The shop with a PostgreSQL, a Redis and a NATS of its own, one replica of each.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: rigshop
resources: [../base, postgres.yaml, redis.yaml, nats.yaml, network-policies.yaml]
configMapGenerator:
  - name: postgres-databases
    files: [databases.sql]
