import { Circle, type Fixture, testOverlap, type World } from 'planck';
import { type SavedPart, saveSet } from '../../saved-part.js';
import { Cell, cellUnder, type Grid } from '../../tiles/grid.js';
import type { Body } from '../body.js';
import { Category, isIn } from '../filters.js';
import type { Units } from '../units.js';

/** Metres. Further than a jump goes, so that the debug overlay shows a whole grove opening at once. */
const OPEN_WITHIN = 12;
/** Metres. A body that rests against a tree overlaps it by less than this. */
export const RESTING_DEPTH = 0.03;

/** A jumper's side of the trees. Only those near it are touched, so a jump's cost ignores the rest. */
export class TreeGates {
  readonly #open = new Set<Fixture>();

  constructor(
    private readonly world: World,
    private readonly units: Units,
    private readonly grid: Grid,
  ) {}

  get areOpen(): boolean {
    return this.#open.size > 0;
  }

  openAround(body: Body): void {
    for (const gate of this.#near(body, OPEN_WITHIN)) {
      gate.setSensor(true);
      this.#open.add(gate);
    }
  }

  closeAll(): void {
    for (const gate of this.#open) gate.setSensor(false);
    this.#open.clear();
  }

  /** For a round body. Contacts cannot tell: inside an outline a body touches nothing. */
  overlaps(body: Body): boolean {
    if (cellUnder(this.grid, body.x, body.y) === Cell.tree) return true;
    const radius = this.units.toMeters(body.reach);
    const probe = new Circle(Math.max(radius - RESTING_DEPTH, radius / 2));
    return this.#near(body, 0).some((gate) => {
      const shape = gate.getShape();
      for (let child = 0; child < shape.getChildCount(); child++) {
        if (testOverlap(shape, child, probe, 0, gate.getBody().getTransform(), body.raw.getTransform()))
          return true;
      }
      return false;
    });
  }

  save(): SavedPart {
    return saveSet(this.#open);
  }

  #near(body: Body, meters: number): Fixture[] {
    const { x, y } = body.raw.getPosition();
    const reach = meters + this.units.toMeters(body.reach);
    const gates: Fixture[] = [];
    const box = { lowerBound: { x: x - reach, y: y - reach }, upperBound: { x: x + reach, y: y + reach } };
    this.world.queryAABB(box, (fixture) => {
      if (isIn(fixture, Category.gate)) gates.push(fixture);
      return true;
    });
    return gates;
  }
}
