import { expect, test } from 'vitest';
import { Check } from '../../src/app/level-check/check.js';
import { createSearcher } from '../../src/app/level-check/searcher.js';
import { verdictOf } from '../../src/app/level-check/wording.js';
import { findRoute, replay } from '../../src/index.js';
import { drawn } from '../support/routes.js';

const OPEN = ['#######', '#P.X#o#', '#######'];
const SHUT = ['########', '#P..#XK#', '########'];

/** Each stint is one slice of the search. */
function checkOf(scene, { budget = undefined, rules = [], beforeStint = () => {} } = {}) {
  const search = createSearcher({ scene, rules });
  const thread = async (until) => {
    beforeStint();
    return search({ time: 0, until });
  };
  const signals = [];
  const start = async (signal) => {
    signals.push(signal);
    return thread;
  };
  return Object.assign(new Check(start, budget), { signals });
}

async function findingsOf(scene, options) {
  const check = checkOf(scene, options);
  await check.search();
  return check.findings;
}

test('a check gathers what one whole search finds, and then frees its thread', async () => {
  const check = checkOf(drawn(OPEN));
  await check.search();
  const { reached, missed, ticks } = findRoute(drawn(OPEN), { explore: true });
  expect(check.findings).toMatchObject({ phase: 'places', reached, missed, ticks });
  expect(replay(check.findings.recording).simulation.outcome).toBe('won');
  expect(check.signals.map(({ aborted }) => aborted)).toEqual([true]);
  expect(verdictOf(check.findings, true)).toEqual({
    tone: 'doubtful',
    title: expect.stringMatching(/^This level can be won, in 0\.\d s$/),
    detail: expect.stringMatching(/^Not reached: 1 pickup\. .* no proof/),
  });
});

test('with no route it says what ran out, how near it came, and that this is no proof', async () => {
  const { title, detail } = verdictOf(await findingsOf(drawn(SHUT)), true);
  expect(title).toBe('Found no way to win');
  // The wall is 64 px thick, and the goal begins 16 px behind it.
  expect(detail).toMatch(/^Not reached: 1 goal and 1 key\. The nearest try fell 8[01] px short\./);
  expect(detail).toMatch(/ran out of places to try .* no proof/);
});

test('a scene with nothing to win by is still explored', async () => {
  const findings = await findingsOf(drawn(['#######', '#P..#.#', '#######']));
  const furthest = Math.max(...findings.reached.map(({ x }) => x));
  expect(Math.abs(furthest - (256 - 22))).toBeLessThan(findings.cellSize);
  expect(verdictOf(findings, false)).toMatchObject({
    tone: 'plain',
    title: 'This scene has nothing to win by',
  });
});

test('after its budget or a cancel, it goes on from where it stopped', async () => {
  const scene = drawn(['##########', '#P.....#X#', '#......###', '#......###', '##########']);
  let stints = 0;
  const check = checkOf(scene, { budget: 300, beforeStint: () => ++stints === 1 && check.cancel() });
  await check.search();
  expect([check.findings.phase, stints]).toEqual(['cancelled', 1]);
  expect(verdictOf(check.findings, true).title).toBe('The check is not finished');
  await Promise.all([check.search(), check.search()]);
  expect(check.findings).toMatchObject({ phase: 'budget', budget: 300 });
  expect(verdictOf(check.findings, true).detail).toContain('ran out of budget');
  while (check.findings.phase === 'budget') await check.search();
  expect(check.findings.reached).toEqual(findRoute(scene, { explore: true }).reached);
  expect(check.signals).toHaveLength(1);
});

test('a game’s rules count, and one that throws is named', async () => {
  const generous = { name: 'generous', after: (world) => world.tick > 5 && world.end('won') };
  expect((await findingsOf(drawn(SHUT), { rules: [generous] })).recording).toBeDefined();
  const broken = { name: 'broken', after: (world) => world.missing() };
  expect(verdictOf(await findingsOf(drawn(SHUT), { rules: [broken] }), true)).toMatchObject({
    tone: 'bad',
    detail: expect.stringContaining('broken'),
  });
});
