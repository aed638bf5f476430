// A rule is the user's code, so all that it passes is checked. One NaN would spread through the whole world.
import { findNonJson } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { bodySchema, type NewBody, type SceneBody } from '../../scene/body.js';
import { checkBody, checkImage } from '../../scene/check-body.js';
import { checkCornerCount, checkLoad, longCornersOf, MAX_OVERLAPS, partsOf } from '../../scene/check-load.js';
import { checkIndex } from '../../scene/check-map.js';
import { isFixed, shapeOf } from '../../scene/parts.js';
import { MAX_BODIES } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import type { SimWorld } from '../../sim/world.js';

/** Past this, sums and squares would soon stop being finite. */
const LARGEST = 1e9;

function show(value: unknown): string {
  return typeof value === 'string'
    ? JSON.stringify(value)
    : typeof value === 'object' && value
      ? 'an object'
      : String(value);
}

function refusal(name: string, wanted: string, value: unknown): FlingboxError {
  return new FlingboxError(`${name} must be ${wanted}, not ${show(value)}`);
}

export function checkNumber(value: number, name: string, least = -LARGEST, most = LARGEST): number {
  if (!Number.isFinite(value)) throw refusal(name, 'a finite number', value);
  if (value < least || value > most) throw refusal(name, `from ${least} to ${most}`, value);
  return value + 0;
}

export function checkId(id: number, call: string): number {
  if (!Number.isInteger(id)) throw refusal(`${call}: the id`, 'a whole number', id);
  return id;
}

export function checkPoint(point: Point, call: string): Point {
  if (typeof point !== 'object' || !point) throw refusal(`${call}: a point`, '{ x, y }', point);
  return { x: checkNumber(point.x, `${call}: x`), y: checkNumber(point.y, `${call}: y`) };
}

export function checkText(text: string, name: string): string {
  if (typeof text !== 'string') throw refusal(name, 'text', text);
  return text;
}

export function checkJson(value: unknown, name: string): void {
  const fault = value === undefined ? undefined : findNonJson(value);
  if (fault) throw new FlingboxError(`${name}${fault}, which is not plain JSON`);
}

/** The contacts that each body of a packed pile has. Those are no overlaps. */
const NEIGHBOURS = 4;

/** A scene's limits on long outlines and on overlaps, for the world with this body in it. */
function checkRoom(world: SimWorld, body: SceneBody): void {
  const { scene, bodies, physics } = world;
  const shape = shapeOf(body, scene);
  if (longCornersOf(shape)) {
    const all = [...bodies.actors.values(), ...bodies.fixed.byId.values()].map(({ origin }) => origin);
    checkCornerCount({ ...scene, bodies: [...all.filter((one) => one.kind === 'prop'), body] });
  }
  for (const box of partsOf(body, shape, true))
    world.addedOverlaps += physics.queries.countIn(box, !isFixed(body));
  const pairs = world.addedOverlaps + physics.world.getContactCount() - NEIGHBOURS * bodies.actors.size;
  if (pairs > MAX_OVERLAPS)
    throw new FlingboxError(
      `add: more than the limit of ${MAX_OVERLAPS} pairs of shapes would lie on top of each other, as at (${Math.round(body.x)}, ${Math.round(body.y)})`,
    );
}

/** A checked copy, with the id that the world will give next. */
export function checkNewBody(world: SimWorld, given: NewBody): SceneBody {
  const { scene, bodies, state } = world;
  const path = ['add'];
  const body = parseWith(bodySchema, { kind: 'prop', ...given, id: state.nextId }, path);
  checkBody(body, path);
  checkImage(body, scene, path);
  if (body.kind === 'prop') checkIndex(body.picture?.tile, scene.map?.tiles, [...path, 'picture']);
  checkLoad({ ...scene, bodies: [body] });
  if (body.kind === 'player' && bodies.moving.ofKind('player').size)
    throw new FlingboxError('add: a scene has only one player');
  if (bodies.actors.size + bodies.fixed.byId.size >= MAX_BODIES)
    throw new FlingboxError(`add: a world holds at most ${MAX_BODIES} bodies`);
  checkRoom(world, body);
  return body;
}
