// The text of an exported Vitest file. Names and paths appear in it only as JSON strings, never as code or comments.
import type { Json } from '../encoding/plain-data.js';
import type { Tape } from './tape.js';
import type { Checks, PlaceCheck } from './test-checks.js';

type Fields = Record<string, Json>;

/** What a run began with, where its level has been changed since. A body is known by its place, and null is no value. */
export type StartValues = { settings: Fields; bodies: { x: number; y: number; fields: Fields }[] };

type TestOptions = {
  /** The recording's file, which lies beside the test. */
  recording: string;
  /** The level's file: beside the test, or from the folder in which Vitest runs. */
  level: { path: string; isBeside: boolean; start?: StartValues };
  withHash: boolean;
};

const quote = (text: string): string => JSON.stringify(text);
const round = (value: number): number => Number(value.toFixed(1)) + 0;

const NEAR = `
/** Within so many pixels, or hit points. */
const near = (value: number, within = 1) => expect.closeTo(value, -Math.log10(2 * within));
`;
const NEAREST = `
/** Of several like things, the one that is nearest to a place. */
const nearest = (things: Entity[], x: number, y: number) =>
  things.sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
`;
const SHAPED = `
const shaped = (simulation: Simulation, type: string) =>
  simulation.entities().filter(({ shape }) => shape?.type === type);
`;

function placeLine({ x, y, within, word, isOnly, shape = '', hp }: PlaceCheck): string {
  const things =
    word === undefined ? `shaped(simulation, ${quote(shape)})` : `simulation.find(${quote(word)})`;
  const thing = isOnly ? `${things}[0]` : `nearest(${things}, ${round(x)}, ${round(y)})`;
  const margin = within > 1 ? `, ${within}` : '';
  const health = hp === undefined ? '' : `, hp: near(${round(hp)})`;
  const fields = `x: near(${round(x)}${margin}), y: near(${round(y)}${margin})${health}`;
  return `expect(${thing}, ${quote(word ?? `a ${shape}`)}).toMatchObject({ ${fields} });`;
}

function checkLines({ outcome, score, places, counts, leftOut, hash }: Checks, withHash: boolean): string[] {
  const ending = outcome?.is ? `toBe('${outcome.is}')` : 'toBeUndefined()';
  return [
    outcome && `expect(simulation.outcome, 'the outcome').${ending};`,
    score !== undefined && `expect(simulation.score, 'the score').toBe(${score});`,
    ...places.filter(({ tick }) => tick === undefined).map(placeLine),
    ...counts.map(
      ({ word, count }) => `expect(simulation.find(${quote(word)}), ${quote(word)}).toHaveLength(${count});`,
    ),
    leftOut > 0 && `// Checks left out, since a far-off change to the level can upset them: ${leftOut}.`,
    withHash && '// All that moves, to the last bit. Any body that is added to the level may change it.',
    withHash && `expect(simulation.hash(), 'the hash').toBe('${hash}');`,
  ].filter((line) => typeof line === 'string');
}

function replayOptions(places: PlaceCheck[]): string {
  const lines = places.flatMap((check) =>
    check.tick === undefined ? [] : `      if (simulation.tick === ${check.tick}) ${placeLine(check)}\n`,
  );
  if (!lines.length) return '{ scene, rules }';
  return `{
    scene,
    rules,
    // A far-off change can upset where these end, so they are checked on their way.
    onTick(simulation) {
${lines.join('')}    },
  }`;
}

/** `from` with some fields replaced, as code. The keys are those of the scene's schema, and never a user's text. */
function patched(from: string, fields: Fields): string {
  const entries = Object.entries(fields).map(([key, value]) => {
    if (value === null) return `${key}: undefined`;
    const isNested = typeof value === 'object' && ['player', 'enemy', 'bullet'].includes(key);
    return `${key}: ${isNested ? `{ ${patched(`${from}.${key}`, value as Fields)} }` : JSON.stringify(value)}`;
  });
  return [`...${from}`, ...entries].join(', ');
}

function loadingLines({ settings, bodies }: StartValues = { settings: {}, bodies: [] }): string {
  if (!Object.keys(settings).length && !bodies.length) return 'const { scene } = await loadLevel(LEVEL);';
  const cases = bodies.map(
    ({ x, y, fields }) =>
      `    if (body.x === ${x} && body.y === ${y}) return { ${patched('body', fields)} };\n`,
  );
  return [
    'const { scene: saved } = await loadLevel(LEVEL);',
    '// These were changed while the run was open, so it begins with the values that they had then.',
    ...(cases.length
      ? [`const bodies = saved.bodies.map((body) => {\n${cases.join('')}    return body;\n  });`]
      : []),
    `const scene = { ${patched('saved', settings)}${cases.length ? ', bodies' : ''} };`,
  ].join('\n  ');
}

export function testSource(tape: Tape, checks: Checks, { recording, level, withHash }: TestOptions): string {
  const { places } = checks;
  const hasNearest = places.some(({ isOnly }) => !isOnly);
  const hasShaped = places.some(({ word }) => word === undefined);
  const path = level.isBeside
    ? `// The level is expected beside this test. If your game keeps it elsewhere, point this there.
const LEVEL = import.meta.dirname + ${quote(`/${level.path}`)};`
    : `// The level is expected at this path, from the folder in which Vitest runs. Point it at your game's own file.
const LEVEL = ${quote(level.path)};`;
  const names = tape.ownRules.map(({ name }) => name);
  const needed = names.length
    ? `  expect(rules.map(({ name }) => name), 'your rules').toEqual(${JSON.stringify(names)});\n`
    : '';
  return `import { ${hasNearest ? 'type Entity, ' : ''}loadLevel, replay, type Rule${hasShaped ? ', type Simulation' : ''} } from 'flingbox';
import { expect, test } from 'vitest';
import recording from ${quote(`./${recording}`)};

${path}

// YOUR RULES: import your game's own rules, and list them here in their order.
const rules: Rule[] = [];
${places.length ? NEAR : ''}${hasNearest ? NEAREST : ''}${hasShaped ? SHAPED : ''}
test(${quote(`${tape.scene.name}, after ${tape.inputs.length} ticks`)}, { timeout: 600_000 }, async () => {
${needed}  ${loadingLines(level.start)}
  const { simulation } = replay(recording, ${replayOptions(places)});

  ${checkLines(checks, withHash).join('\n  ')}
});
`;
}
