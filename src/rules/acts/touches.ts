import type { Act } from '../../scene/body.js';
import type { SimEvent } from '../events.js';
import type { Entity } from '../entity.js';
import type { RuleWorld } from '../public/rule.js';

/** `impulse` is in kg px/s, and 0 where one is a sensor. */
type Touch = { body: Entity; other?: Entity; impulse: number };

type TouchEvent = Extract<SimEvent, { type: 'entered' | 'collided' | 'blasted' }>;

const isTouch = (event: SimEvent): event is TouchEvent =>
  event.type === 'entered' || event.type === 'collided' || event.type === 'blasted';

/** Each time in a tick that something entered or met a body with this act. Tiles and blasts are no `other`. */
export function touchesOf(world: RuleWorld, events: SimEvent[], act: Act): Iterable<Touch> {
  return events.some(isTouch) ? eachTouch(world, events, act) : [];
}

/** One at a time, since acting on a touch may remove the bodies of later ones. */
function* eachTouch(world: RuleWorld, events: SimEvent[], act: Act): Generator<Touch> {
  const seen = new Set<string>();
  for (const event of events.filter(isTouch)) {
    const ids = 'ids' in event ? event.ids : 'sensor' in event ? [event.sensor, event.id] : [event.id];
    const impulse = 'impulse' in event ? event.impulse : 0;
    for (const id of ids) {
      const body = world.get(id);
      const otherId = ids.find((one) => one !== id);
      // Two moving sensors each enter the other.
      if (body?.acts !== act || (!impulse && seen.has(`${id} ${otherId}`))) continue;
      seen.add(`${id} ${otherId}`);
      yield { body, other: otherId === undefined ? undefined : world.get(otherId), impulse };
    }
  }
}

/** `find` alone would also give what only has the act's name as its own, or as a tag. */
export function actingAs(world: RuleWorld, act: Act): Entity[] {
  return world.find(act).filter(({ acts }) => acts === act);
}

export function isLivePlayer(entity: Entity | undefined): entity is Entity & { slot: number } {
  return entity?.kind === 'player' && entity.hp !== 0;
}

/** Who collects, opens and wins: a living player, or with no player what the keys drive. */
export function isHero(entity: Entity | undefined): entity is Entity {
  return !!entity?.driven || isLivePlayer(entity);
}
