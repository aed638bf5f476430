// What the engine's tables share. Every row is a list of numbers, in metres, seconds and radians.
import { FlingboxError } from '../../../error.js';
import type { Table } from '../../../state/table.js';
import type { EngineBody, Proxy } from '../parts.js';
import type { EngineWorld } from '../world.js';

export type Row = readonly number[];

/** Keeps the old row if it says the same, so that saves go on sharing it. */
export function write(table: Table<Row>, key: number, row: Row): void {
  const old = table.get(key);
  let same = old?.length === row.length ? 0 : -1;
  while (old && same >= 0 && same < row.length && Object.is(old[same], row[same])) same++;
  if (same < row.length) table.set(key, row);
}

export function refuse(problem: string): never {
  throw new FlingboxError(`cannot restore the physics: ${problem}`);
}

export function checkRow(row: Row, what: string, ...lengths: number[]): void {
  let isSound = Array.isArray(row) && lengths.includes(row.length);
  for (let at = 0; isSound && at < row.length; at++) isSound = Number.isFinite(row[at]);
  if (!isSound) refuse(`${what} is not a list of ${lengths.join(' or ')} numbers`);
}

export function bodyAt(world: EngineWorld, key: number): EngineBody {
  return (
    world.bodies.get(key) ?? refuse(key < 0 ? `the map has no part ${key} here` : `there is no body ${key}`)
  );
}

export function proxyAt(world: EngineWorld, key: number, index: number): Proxy {
  return bodyAt(world, key).proxies[index] ?? refuse(`body ${key} has no fixture ${index}`);
}
