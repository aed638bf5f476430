import type { Store } from '../../../state/store.js';
import type { Change, Table } from '../../../state/table.js';
import { Changed, type EngineBody, type EngineJoint, type Proxy } from '../parts.js';
import type { EngineWorld } from '../world.js';
import {
  boxesOf,
  checkSweep,
  motionOf,
  setBoxes,
  setMotion,
  setSweep,
  setTuning,
  sweepOf,
  tuningOf,
} from './bodies.js';
import { rowOfContact, setContact } from './contacts.js';
import { rowOfJoint, setJoint } from './joints.js';
import { bodyAt, checkRow, proxyAt, refuse, type Row, write } from './rows.js';

/** The one table of the physics that says what is where. All others whose names begin with `physics.` may come back empty. */
export const WHAT_IS_WHERE = 'physics.motion';

/**
 * Keeps a world's state in a store. The tables that decide which bodies and joints there are must be made before these.
 */
export class EngineTables {
  readonly #motion: Table<Row>;
  readonly #sweeps: Table<Row>;
  readonly #boxes: Table<Row>;
  readonly #tuning: Table<Row>;
  readonly #joints: Table<Row>;
  readonly #contacts: Table<Row>;
  /** One row: `[last step's length, last contact's key, search first]`, then `[body, proxy]` for each that has moved. */
  readonly #step: Table<Row>;
  readonly #unsaved = new Set<EngineBody>();
  #saves = 0;

  /** `placed` hears of each body whose motion a restore has changed. */
  constructor(
    private readonly world: EngineWorld,
    store: Store,
    placed: (body: EngineBody) => void = () => {},
  ) {
    const each =
      (set: (key: number, row: Row | undefined) => void) =>
      (changes: Change<Row>[]): void => {
        for (const { key, row } of changes) set(key, row);
      };
    /** A body that is left with no row keeps what it has, or what `reset` gives it, and the next save writes that. */
    const ofBodies = (
      set: (body: EngineBody, row: Row) => void,
      reset?: (body: EngineBody) => void,
    ): ReturnType<typeof each> =>
      each((key, row) => {
        const body = row ? bodyAt(world, key) : world.bodies.get(key);
        if (!body) return;
        if (row) return set(body, row);
        reset?.(body);
        world.noteChange(body, Changed.all);
      });

    this.#motion = store.table(WHAT_IS_WHERE, {
      // This table is the first to be saved or restored, so it flushes them all.
      flush: () => this.#flush(),
      restored: ofBodies((body, row) => {
        setMotion(body, row);
        setSweep(body, this.#sweeps.get(body.key));
        placed(body);
      }),
    });
    this.#sweeps = store.table('physics.sweeps', {
      restored: ofBodies(
        (body, row) => {
          checkSweep(row);
          setSweep(body, row);
        },
        (body) => setSweep(body, undefined),
      ),
    });
    this.#boxes = store.table('physics.boxes', {
      restored: ofBodies(setBoxes, (body) => {
        for (const proxy of body.proxies) {
          proxy.refit();
          world.pairs.move(proxy);
        }
      }),
    });
    this.#tuning = store.table('physics.tuning', { restored: ofBodies(setTuning) });
    this.#joints = store.table('physics.joints', { restored: each((key, row) => this.#setJoint(key, row)) });
    this.#contacts = store.table('physics.contacts', {
      restored: each((key, row) => setContact(world, key, row)),
    });
    this.#step = store.table('physics.step', { restored: () => this.#setStep(this.#step.get(0)) });

    world.watchers.push(this.#unsaved);
    world.onRemoveContact = ({ key }) => this.#contacts.delete(key);
    world.on('remove-joint', (joint) => this.#joints.delete((joint as EngineJoint).key));
    world.on('remove-body', (body) => {
      for (const table of [this.#motion, this.#sweeps, this.#boxes, this.#tuning])
        table.delete((body as EngineBody).key);
    });
  }

  #flush(): void {
    const { world } = this;
    this.#saves++;
    for (const body of world.awakeBodies) this.#flushBody(body);
    for (const body of this.#unsaved) if (body.savedAt !== this.#saves) this.#flushBody(body);
    if (this.#unsaved.size) this.#unsaved.clear();
    const row = [world.s_step.dt, world.lastContactKey, Number(world.m_newFixture)];
    for (const { body, index } of world.pairs.moved) row.push(body.key, index);
    write(this.#step, 0, row);
  }

  #flushBody(body: EngineBody): void {
    const { key, changes } = body;
    const now = this.#saves;
    write(this.#motion, key, motionOf(body));
    write(this.#sweeps, key, sweepOf(body));
    if (changes & Changed.boxes) write(this.#boxes, key, boxesOf(body));
    if (changes & Changed.tuning) write(this.#tuning, key, tuningOf(body));
    body.changes = 0;
    body.savedAt = now;
    for (let edge = body.m_jointList; edge; edge = edge.next)
      if (edge.other.savedAt !== now) write(this.#joints, edge.joint.key, rowOfJoint(edge.joint));
    // A static body may have thousands of contacts, and each has a body that moves.
    for (let edge = body.moves ? body.m_contactList : null; edge; edge = edge.next)
      if (edge.other.savedAt !== now || !edge.other.moves)
        write(this.#contacts, edge.contact.key, rowOfContact(edge.contact));
  }

  #setJoint(key: number, row: Row | undefined): void {
    const joint = this.world.joints.get(key);
    if (row) setJoint(joint ?? refuse(`there is no joint ${key}`), row);
    else if (joint) this.world.noteChange(joint.m_bodyB, Changed.motion);
  }

  #setStep(row: Row | undefined): void {
    const { world } = this;
    const moved: Proxy[] = row ? [] : [...world.bodies.values()].flatMap((body) => body.proxies);
    if (row) checkRow(row, "the step's row", Math.max(row.length | 1, 3));
    for (let at = 3; row && at < row.length; at += 2) moved.push(proxyAt(world, row[at], row[at + 1]));
    const [dt, lastContactKey, searchesFirst] = row ?? [0, 0, 1];
    if (
      dt < 0 ||
      !Number.isInteger(lastContactKey) ||
      lastContactKey < 0 ||
      lastContactKey > Number.MAX_SAFE_INTEGER / 2
    )
      refuse("the step's row is out of range");
    world.s_step.reset(dt);
    world.s_step.inv_dt0 = 0;
    world.lastContactKey = lastContactKey;
    world.m_newFixture = !!searchesFirst;
    world.pairs.moved = moved;
  }
}
