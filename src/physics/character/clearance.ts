// Where a body would fit. Unlike its contacts, this also finds what it is not yet near.
import { AABB, type Body, Distance, DistanceInput, DistanceOutput, type Fixture, SimplexCache } from 'planck';
import type { Point } from '../../math/point.js';
import type { Rect } from '../../math/rect.js';
import type { Units } from '../units.js';

const input = new DistanceInput();
const output = new DistanceOutput();
const simplex = new SimplexCache();
const part = new AABB();

function solidFixturesOf(body: Body): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let fixture = body.getFixtureList(); fixture; fixture = fixture.getNext())
    if (!fixture.isSensor()) fixtures.push(fixture);
  return fixtures;
}

/** In pixels, around all of a body's solid fixtures. */
export function boundsOf(units: Units, body: Body): Rect {
  const all = new AABB(body.getWorldCenter(), body.getWorldCenter());
  for (const fixture of solidFixturesOf(body)) {
    fixture.getShape().computeAABB(part, body.getTransform(), 0);
    all.combine(part);
  }
  const [from, to] = [units.toPixels(all.lowerBound), units.toPixels(all.upperBound)];
  return { ...from, width: to.x - from.x, height: to.y - from.y };
}

/** Metres. It is 0 or less where the two overlap, and no measure of how deeply once their cores do. */
function gapBetween(own: Fixture, shift: Point, other: Fixture, child: number): number {
  input.proxyA.set(own.getShape(), 0);
  input.proxyB.set(other.getShape(), child);
  input.transformA.set(own.getBody().getTransform());
  input.transformB.set(other.getBody().getTransform());
  input.transformA.p.add(shift);
  simplex.count = 0;
  Distance(output, simplex, input);
  return output.distance - own.getShape().getRadius() - other.getShape().getRadius();
}

/** Metres. Things at rest overlap by less, and two polygons that overlap at all by more. */
const RESTING = 0.012;

/** Whether a body, moved by `shift` pixels, would be clear of all that it collides with and that `blocks` picks. */
export function fitsAt(units: Units, body: Body, shift: Point, blocks: (other: Fixture) => boolean): boolean {
  const offset = units.toMeters(shift);
  return solidFixturesOf(body).every((own) => {
    const box = new AABB();
    own.getShape().computeAABB(box, body.getTransform(), 0);
    box.lowerBound.x += offset.x;
    box.lowerBound.y += offset.y;
    box.upperBound.x += offset.x;
    box.upperBound.y += offset.y;
    let fits = true;
    body.getWorld().queryAABB(box, (other) => {
      if (other.getBody() === body || other.isSensor() || !other.shouldCollide(own) || !blocks(other))
        return true;
      for (let child = 0; fits && child < other.getShape().getChildCount(); child++) {
        other.getShape().computeAABB(part, other.getBody().getTransform(), child);
        fits = !AABB.testOverlap(box, part) || gapBetween(own, offset, other, child) > -RESTING;
      }
      return fits;
    });
    return fits;
  });
}
