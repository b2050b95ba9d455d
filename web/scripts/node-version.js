// The versions of Node that the tooling runs on. package.json has no `engines`, which would bind the package's users too.

/**
 * Vite and other dev packages `require` ES modules, which Node 21, and 22 before 22.12, cannot do.
 * @param {string} version such as '22.11.0'
 * @returns {string | undefined} what to tell someone whose Node will not do
 */
export function refuseNode(version) {
  const [major, minor] = version.split('.').map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return undefined;
  return (
    `This is Node ${version}, but gridhit's tooling needs Node 20 from 20.19, or Node 22.12 or later. ` +
    'Install one from https://nodejs.org. Games that only use the package are not affected.'
  );
}
