packages:
  - packages/*
  - apps/*

catalog:
  yaml: ^2.8.0
  zod: ^4.1.0

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install
# Keeps TensorFlow, an optional peer, out of the default install.
autoInstallPeers: false
ignoredBuiltDependencies:
  - esbuild
