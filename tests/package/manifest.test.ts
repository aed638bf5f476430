import { minVersion, satisfies, subset } from 'semver';
import { expect, test } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };
import manifest from '../../package.json' with { type: 'json' };

test('every Node that the package admits is one that its dependencies admit', () => {
  const ranges = Object.entries(lock.packages).filter(
    ([path, { dev, engines }]) => path && !dev && engines?.node,
  );
  expect(ranges.length).toBeGreaterThan(0);
  expect(ranges.filter(([, { engines }]) => !subset(manifest.engines.node, engines.node))).toEqual([]);
});

// planck 1.5.0 declares Node 24 and runs on 20, as this suite shows. So the lock file leaves its `engines` out.
test('`npm ci` warns of no engine on the oldest Node', () => {
  const oldest = minVersion(manifest.engines.node);
  const refusing = Object.entries(lock.packages).filter(
    ([, { engines }]) => !satisfies(oldest, engines?.node ?? '*'),
  );
  expect(refusing.map(([path]) => path)).toEqual([]);
});

test.each([
  ['planck', '1.4.2'],
  ['planck', '1.5.0'],
  ['pixi.js', lock.packages['node_modules/pixi.js'].version],
])('%s %s can be the user’s own copy', (name, version) => {
  expect(satisfies(version, manifest.peerDependencies[name])).toBe(true);
  expect(manifest.dependencies).not.toHaveProperty([name]);
});

test('the scripts use nothing that the shell of Windows lacks', () => {
  const posixOnly = /(^|&& )(\w+=|rm |cp |mv |\.\/)|[$';`]/;
  expect(Object.values(manifest.scripts).filter((script) => posixOnly.test(script))).toEqual([]);
});
