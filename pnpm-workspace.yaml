packages:
  - packages/*
  - apps/*
  - benchmarks
  - examples

verifyDepsBeforeRun: install

# An optional peer must stay optional: tfjs-node's install script needs the network.
autoInstallPeers: false
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node"
  - core-js
  - msgpackr-extract

catalog:
  zod: ^4.6.7

# tsdown only bundles JavaScript here; tsc writes the declarations.
peerDependencyRules:
  allowedVersions:
    typescript: "7"
