import { expect, test } from 'vitest';
import { BUILT_IN_SCENES } from '../../src/app/files/built-in-scenes.js';
import { Simulation } from '../../src/index.js';
import { builtIn } from '../support/play.js';
import { scriptedRun } from '../support/scripted-run.js';

const RUNS = [
  ...BUILT_IN_SCENES.map(({ file }) => [file, 'as it is', {}]),
  ['classic.txt', 'from the side', { gravity: 1800 }],
  ['arena.json', 'from the side', { gravity: 1200 }],
  ['machines.json', 'from above', { gravity: 0, substeps: 1 }],
];

// A change that is meant to alter a run must raise RULES_VERSION, and then store it anew with `vitest -u`.
test.each(RUNS)('a busy run in %s, %s, gives the stored hashes and events', async (file, _, settings) => {
  const scene = { ...(await builtIn(file)), ...settings };
  expect(scriptedRun(new Simulation(scene), scene, 7).join(' ')).toMatchSnapshot();
});
