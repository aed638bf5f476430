import type { Act } from '../../scene/body.js';
import type { SimEvent } from '../events.js';
import type { Entity } from '../entity.js';
import type { RuleWorld } from '../public/rule.js';

/** `impulse` is in kg px/s, and 0 where one is a sensor. */
type Touch = { body: Entity; other?: Entity; impulse: number };

const isTouch = ({ type }: SimEvent): boolean => type === 'entered' || type === 'collided';

/** Each time in a tick that something entered or met a body with this act. Tiles are no `other`. */
export function touchesOf(world: RuleWorld, events: SimEvent[], act: Act): Iterable<Touch> {
  return events.some(isTouch) ? eachTouch(world, events, act) : [];
}

/** One at a time, since acting on a touch may remove the bodies of later ones. */
function* eachTouch(world: RuleWorld, events: SimEvent[], act: Act): Generator<Touch> {
  const seen = new Set<string>();
  for (const event of events.filter(isTouch)) {
    const ids =
      event.type === 'entered' ? [event.sensor, event.id] : event.type === 'collided' ? event.ids : [];
    const impulse = event.type === 'collided' ? event.impulse : 0;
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

export function isLivePlayer(entity: Entity | undefined): entity is Entity & { slot: number } {
  return entity?.kind === 'player' && entity.hp !== 0;
}

/** Who collects, opens and wins: a living player, or with no player what the keys drive. */
export function isHero(entity: Entity | undefined): entity is Entity {
  return !!entity?.driven || isLivePlayer(entity);
}
