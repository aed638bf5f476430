import type { Body } from 'planck';
import type { Store } from '../../state/store.js';
import type { Table } from '../../state/table.js';
import { jointKeys } from '../engine/keys.js';
import type { EngineBody } from '../engine/parts.js';
import { bodyAt, checkRow, refuse, type Row } from '../engine/tables/rows.js';
import type { EngineWorld } from '../engine/world.js';
import type { Units } from '../units.js';
import { FIRST_JOINT_KEY, Grips, type Hold, isAttached } from './grips.js';

const [HEAD, SAMPLE] = [7, 3];

function rowOf(pointer: number, hold: Hold | undefined): Row {
  if (!hold || !isAttached(hold)) return [pointer];
  const { body, joint, angularDamping, path, velocity } = hold;
  const head = [pointer, (body as EngineBody).key, jointKeys.get(joint) as number, angularDamping];
  const fling = velocity ? [1, velocity.x, velocity.y] : [0, 0, 0];
  return [...head, ...fling, ...path.flatMap(({ x, y, age }) => [x, y, age])];
}

/** The simulation's grips. Their joints' own numbers are in the engine's tables, which are made after this one. */
export class SavedGrips extends Grips {
  /**
   * A row for each pointer, oldest first, in pixels: `[pointer]` if it holds nothing, or else `[pointer, body, joint's key,
   * the body's own angular damping, whether a fling's velocity is given, its x, y]` and `[x, y, age]` for each point of its path.
   */
  readonly #table: Table<Row>;

  constructor(
    private readonly engine: EngineWorld,
    units: Units,
    store: Store,
    canGrab: (body: Body) => boolean,
  ) {
    super(engine, units, canGrab);
    this.#table = store.table('physics.grips', {
      flush: () => this.#flush(),
      restored: () => this.#restore(),
    });
  }

  #flush(): void {
    let at = 0;
    for (const [pointer, hold] of this.holds) this.#table.set(at++, rowOf(pointer, hold));
    if (this.#table.size > at) for (const key of this.#table.keys()) if (key >= at) this.#table.delete(key);
  }

  #restore(): void {
    this.cancel();
    for (const key of this.#table.keys()) {
      const row = this.#table.get(key) as Row;
      const samples = Math.max(Math.floor((row.length - HEAD) / SAMPLE), 1);
      checkRow(row, 'a grip', 1, HEAD + SAMPLE * samples);
      const [pointer, id, jointKey, angularDamping, isGiven, x, y] = row;
      if (this.holds.has(pointer)) refuse(`pointer ${pointer} has two grips`);
      this.holds.set(pointer, undefined);
      if (row.length === 1) continue;
      const body = bodyAt(this.engine, id);
      if (!body.isDynamic() || jointKey < FIRST_JOINT_KEY || this.engine.joints.has(jointKey))
        refuse(`pointer ${pointer} cannot hold body ${id}`);
      const path = Array.from({ length: samples }, (_, sample) => {
        const at = HEAD + SAMPLE * sample;
        return { x: row[at], y: row[at + 1], age: row[at + 2] };
      });
      const hold = this.attach(body, body.getWorldCenter(), jointKey);
      this.holds.set(pointer, { ...hold, angularDamping, path, velocity: isGiven ? { x, y } : undefined });
    }
  }
}
