import type { ChainShape, CircleShape, EdgeShape, Fixture, PolygonShape, World } from 'planck';
import type { Point } from '../math/point.js';
import { contains, type Rect } from '../math/rect.js';
import type { Units } from './units.js';

/** A circle has one point and a radius. */
export type DebugFixture = {
  points: Point[];
  radius?: number;
  closed: boolean;
  state: 'static' | 'awake' | 'asleep' | 'sensor';
};

/** The colliders and contacts within a view, in pixels. */
export type DebugView = { fixtures: DebugFixture[]; contacts: { at: Point; normal: Point }[] };

function cornersOf(fixture: Fixture): Point[] {
  const shape = fixture.getShape();
  switch (shape.getType()) {
    case 'circle':
      return [(shape as CircleShape).getCenter()];
    case 'edge':
      return [(shape as EdgeShape).m_vertex1, (shape as EdgeShape).m_vertex2];
    default:
      return (shape as PolygonShape | ChainShape).m_vertices;
  }
}

export function describeFixture(fixture: Fixture, units: Units): DebugFixture {
  const body = fixture.getBody();
  const type = fixture.getType();
  return {
    points: cornersOf(fixture).map((corner) => units.toPixels(body.getWorldPoint(corner))),
    radius: type === 'circle' ? units.toPixels(fixture.getShape().getRadius()) : undefined,
    closed: type === 'polygon',
    state: fixture.isSensor() ? 'sensor' : body.isStatic() ? 'static' : body.isAwake() ? 'awake' : 'asleep',
  };
}

export function contactsIn(world: World, units: Units, view: Rect): DebugView['contacts'] {
  const contacts: DebugView['contacts'] = [];
  for (let contact = world.getContactList(); contact; contact = contact.getNext()) {
    const manifold = contact.isTouching() && contact.isEnabled() && contact.getWorldManifold(null);
    if (!manifold) continue;
    for (const point of manifold.points.slice(0, contact.getManifold().pointCount)) {
      const at = units.toPixels(point);
      if (contains(view, at)) contacts.push({ at, normal: { x: manifold.normal.x, y: manifold.normal.y } });
    }
  }
  return contacts.sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
}
