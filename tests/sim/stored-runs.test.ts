import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN_SCENES } from '../../src/app/files/built-in-scenes.js';
import { checksumOf } from '../../src/encoding/checksum.js';
import { Simulation } from '../../src/index.js';
import { RULES_VERSION } from '../../src/rules/version.js';
import { builtIn } from '../support/play.js';
import { scriptedRun } from '../support/scripted-run.js';

const RUNS = [
  ...BUILT_IN_SCENES.map(({ file }) => [file, 'as it is', {}]),
  ['classic.txt', 'from the side', { gravity: 1800 }],
  ['arena.json', 'from the side', { gravity: 1200 }],
  ['machines.json', 'from above', { gravity: 0, substeps: 1 }],
];

// A release copies this test's snapshot file to RELEASED, which `vitest -u` does not rewrite. From then on, a change
// that alters a run has to raise RULES_VERSION before it can be stored.
const RELEASED = `tests/fixtures/released-rules-${RULES_VERSION}.txt`;
const released = existsSync(RELEASED) ? readFileSync(RELEASED, 'utf8') : '';

test.each(RUNS)('a busy run in %s, %s, gives the stored hashes and events', async (file, how, settings) => {
  const scene = { ...(await builtIn(file)), ...settings };
  // A scene that is new or edited since the release has no released run.
  const label = `${checksumOf(readFileSync(`public/scenes/${file}`, 'utf8') + how)}: `;
  const run = label + scriptedRun(new Simulation(scene), scene, 7).join(' ');
  if (released.includes(label))
    expect(released.includes(run), 'a released run has changed, so raise RULES_VERSION').toBe(true);
  expect(run).toMatchSnapshot();
});

test('the changelog describes this version of the rules, and a released one has its runs', () => {
  const changelog = readFileSync('CHANGELOG.md', 'utf8');
  expect(changelog).toContain(`### Version ${RULES_VERSION}\n`);
  if (!changelog.includes('## Unreleased')) expect(released, RELEASED).not.toBe('');
});
