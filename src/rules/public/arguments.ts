// A rule is the user's code, so all that it passes is checked. One NaN would spread through the whole world.
import { findNonJson } from '../../encoding/plain-data.js';
import { FlingboxError } from '../../error.js';
import type { Point } from '../../math/point.js';
import { bodySchema, fillInType, type NewBody, type SceneBody } from '../../scene/body.js';
import { checkBody, checkImage } from '../../scene/check-body.js';
import { checkCornerCount, checkLoad, longCornersOf, MAX_OVERLAPS, partsOf } from '../../scene/check-load.js';
import { checkIndex } from '../../scene/check-map.js';
import { isFixed, MAX_PLAYERS, shapeOf } from '../../scene/parts.js';
import { MAX_BODIES } from '../../scene/scene.js';
import { parseWith } from '../../scene/schema-errors.js';
import type { GameWorld } from '../world.js';

/** Past this, sums and squares would soon stop being finite. */
const LARGEST = 1e9;

function show(value: unknown): string {
  return typeof value === 'string'
    ? JSON.stringify(value)
    : typeof value === 'object' && value
      ? value instanceof Array
        ? 'a list'
        : 'an object'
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
  const { x, y } = point;
  // A chase checks thousands in a tick, so the names for a refusal are put together only when needed.
  if (typeof x === 'number' && typeof y === 'number' && Math.abs(x) <= LARGEST && Math.abs(y) <= LARGEST)
    return { x: x + 0, y: y + 0 };
  return { x: checkNumber(point.x, `${call}: x`), y: checkNumber(point.y, `${call}: y`) };
}

export function checkObject<T extends object>(value: T, name: string): T {
  if (typeof value !== 'object' || !value || value instanceof Array) throw refusal(name, 'an object', value);
  return value;
}

export function checkText(text: string, name: string): string {
  if (typeof text !== 'string') throw refusal(name, 'text', text);
  return text;
}

/** Ids and words, the words in lower case. */
export function checkList(list: readonly (number | string)[], name: string): (number | string)[] {
  if (!(list instanceof Array)) throw refusal(name, 'a list of ids, names or tags', list);
  return list.map((item) => (typeof item === 'string' ? item.toLowerCase() : checkId(item, name)));
}

export function checkSwitch(value: boolean, name: string): boolean {
  if (typeof value !== 'boolean') throw refusal(name, 'true or false', value);
  return value;
}

export function checkJson(value: unknown, name: string): void {
  const fault = value === undefined ? undefined : findNonJson(value);
  if (fault) throw new FlingboxError(`${name}${fault}, which is not plain JSON`);
}

/** The contacts that each body of a packed pile has. Those are no overlaps. */
const NEIGHBOURS = 4;

/** A scene's limits on long outlines and on overlaps, for the world with this body in it. */
function checkRoom(world: GameWorld, body: SceneBody): void {
  const { bodies, physics } = world;
  const scene = { ...bodies.parts.base, ...world.settings };
  const shape = shapeOf(body, scene);
  if (longCornersOf(shape)) {
    const all = [...bodies.moving.cast, ...bodies.fixed.values()];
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

export function checkBodyCount({ bodies }: GameWorld): void {
  if (bodies.actors.size + bodies.fixed.size >= MAX_BODIES)
    throw new FlingboxError(`add: a world holds at most ${MAX_BODIES} bodies`);
}

/** A checked copy, with the id that the world will give next. */
export function checkNewBody(world: GameWorld, given: NewBody): SceneBody {
  const { bodies, state } = world;
  const scene = { ...bodies.parts.base, ...world.settings };
  const path = ['add'];
  const body = parseWith(bodySchema, { kind: 'prop', ...given, id: state.nextId }, path);
  fillInType(body, given);
  checkBody(body, path);
  checkImage(body, scene, path);
  if (body.kind === 'prop') checkIndex(body.picture?.tile, scene.map?.tiles, [...path, 'picture']);
  checkLoad({ ...scene, bodies: [body] });
  if (body.kind === 'player' && world.characters.players.length >= MAX_PLAYERS)
    throw new FlingboxError(`add: a scene has at most ${MAX_PLAYERS} players`);
  checkBodyCount(world);
  checkRoom(world, body);
  return body;
}
