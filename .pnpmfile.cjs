// Makes a packed package.json hold outside the workspace.

/** The `referent-source` condition points at src/, which is not packed. */
const withoutSource = (key, value) => (key === "referent-source" ? undefined : value);

/**
 * One of our packages is named by its tarball, which npm looks for beside this one. Given a range, it would take
 * a missing one from the registry, where the name may be a stranger's.
 */
function beside([name, range]) {
  if (!/^(@referent\/|referent$)/.test(name)) return [name, range];
  return [name, `file:${name.replace("@", "").replace("/", "-")}-${range.replace("^", "")}.tgz`];
}

function beforePacking({ devDependencies: _, scripts = {}, ...manifest }) {
  const { postinstall } = scripts;
  const dependencies =
    manifest.dependencies && Object.fromEntries(Object.entries(manifest.dependencies).map(beside));
  return JSON.parse(
    JSON.stringify({ ...manifest, dependencies, scripts: postinstall && { postinstall } }, withoutSource),
  );
}

module.exports = { hooks: { beforePacking } };
