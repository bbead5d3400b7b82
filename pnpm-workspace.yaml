packages:
  - packages/*
  - apps/*
# Keeps TensorFlow, an optional peer, out of the default install.
autoInstallPeers: false

catalog:
  execa: ^9.6.0
  typescript: ^7.1.2
  yaml: ^2.9.1
  zod: ^4.6.7
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract

# Lets `pnpm start` and `pnpm test` work in a fresh clone.
verifyDepsBeforeRun: install
