apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../../part]
nameSuffix: -shell
images:
  - { name: part, newName: registry.example/rigshop/shell, newTag: 0.1.0 }
labels:
  - pairs: { app.kubernetes.io/name: shell }
    includeSelectors: true
