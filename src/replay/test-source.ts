import { centroidOf, signedArea } from '../geometry/polygon.js';
import { outlinesOf } from '../geometry/shape.js';
import { add, distance, type Point, scale } from '../math/point.js';
import { toWorld } from '../math/pose.js';
import type { Scene } from '../scene/scene.js';
import { motionAt, type Snapshot, valueOf } from '../sim/snapshot.js';

/** The props that moved furthest get a check each. */
const MOST_PROPS = 4;
const MOST_DEAD = 12;

/** As `entities()` reports it: the centre of mass, which for a polygon need not be its position. */
function centerAt(snapshot: Snapshot, index: number): Point {
  const origin = snapshot.cast.origins[index];
  const outlines = origin.kind === 'prop' ? outlinesOf(origin.shape) : [];
  const areas = outlines.map((outline) => Math.abs(signedArea(outline)));
  const total = areas.reduce((sum, area) => sum + area, 0);
  const local = outlines.reduce(
    (sum, outline, at) => add(sum, scale(centroidOf(outline), areas[at] / total)),
    { x: 0, y: 0 },
  );
  return toWorld(motionAt(snapshot, index), local);
}

/** The text of a Vitest file for a recording that ends at `end`. Names appear only as JSON strings, never as code. */
export function testSource(file: string, scene: Scene, end: Snapshot, hash: string): string {
  const { origins, indexOf } = end.cast;
  const placed = origins.map((origin, index) => ({ origin, at: centerAt(end, index) }));
  const player = placed.filter(({ origin }) => origin.kind === 'player');
  const props = placed
    .filter(({ origin, at }) => origin.kind === 'prop' && distance(origin, at) > 1)
    .sort((a, b) => distance(b.origin, b.at) - distance(a.origin, a.at))
    .slice(0, MOST_PROPS);
  const checks = [...player, ...props].map(({ origin, at }) => {
    const { id, kind } = origin;
    const fields = { ...at, ...(kind === 'player' && { hp: valueOf(end, id, 'hp') }) };
    const near = Object.entries(fields).map(([key, value]) => `${key}: near(${Number(value.toFixed(1))})`);
    const name = ('name' in origin && origin.name) || (kind === 'player' ? 'the player' : `prop ${id}`);
    return `  expect(entity(${id}), ${JSON.stringify(name)}).toMatchObject({ ${near.join(', ')} });`;
  });

  const enemies = scene.bodies.filter(({ kind }) => kind === 'enemy');
  const dead = enemies.filter(({ id }) => !indexOf.has(id)).map(({ id }) => id);
  const alive = origins.filter(({ kind }) => kind === 'enemy').length;
  if (dead.length)
    checks.push(
      `  expect(died, 'who died').toEqual(expect.arrayContaining([${dead.slice(0, MOST_DEAD).join(', ')}]));`,
    );
  if (enemies.length || alive)
    checks.push(
      `  expect(entities.filter(({ kind }) => kind === 'enemy'), 'enemies left').toHaveLength(${alive});`,
    );
  const diedLine = "  const died = events.flatMap((event) => (event.type === 'died' ? [event.id] : []));\n";

  return `import { replay } from 'flingbox';
import { expect, test } from 'vitest';
import recording from ${JSON.stringify(`./${file}`)};

/** Within half a pixel, or half a hit point. */
const near = (value: number) => expect.closeTo(value, 0);

test(${JSON.stringify(`${scene.name}, after ${end.tick} ticks`)}, { timeout: 600_000 }, () => {
  const { simulation, ${dead.length ? 'events, ' : ''}difference } = replay(recording);
  const entities = simulation.entities();
  const entity = (id: number) => entities.find((one) => one.id === id);
${dead.length ? diedLine : ''}
${checks.join('\n')}

  // The whole state, to the last bit. Drop these two lines to let small changes through.
  expect(difference?.reason).toBeUndefined();
  expect(simulation.hash()).toBe('${hash}');
});
`;
}
