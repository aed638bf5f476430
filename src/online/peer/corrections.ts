import { Field, indexOf, PAGE, type Snapshot, valueAt } from '../../rules/snapshot.js';

/** How far a rollback has moved an entity: where it is now, less where it would have been. */
export type Correction = { id: number; x: number; y: number; angle: number };

/** Between two snapshots of one tick. It adds to what `all` has. */
export function addCorrections(all: Map<number, Correction>, wrong: Snapshot, right: Snapshot): void {
  right.cast.forEach(({ id, kind }, at) => {
    const was = wrong.cast[at]?.id === id ? at : indexOf(wrong, id);
    if (was === undefined || wrong.cast[was].kind !== kind) return;
    const page = Math.floor(at / PAGE);
    if (was === at && wrong.pages[page] === right.pages[page]) return;
    const by = (field: number): number => valueAt(right, at, field) - valueAt(wrong, was, field);
    const [x, y, angle] = [by(Field.x), by(Field.y), by(Field.angle)];
    if (!x && !y && !angle) return;
    const sum = all.get(id) ?? { id, x: 0, y: 0, angle: 0 };
    all.set(id, { id, x: sum.x + x, y: sum.y + y, angle: sum.angle + angle });
  });
}
