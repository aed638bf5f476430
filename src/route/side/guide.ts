// The way through a level in side view: from foothold to foothold, on foot or through the air.
import type { GameWorld } from '../../rules/world.js';
import { type DistanceField, distanceFieldOf } from '../navigation/distance-field.js';
import { aimsOf, type Guide, guideBy, type Hint } from '../navigation/guide.js';
import { indexAt, Mark, middleOf, navGridOf } from '../navigation/nav-grid.js';
import { gravityOn, playerBodyOf, stanceOf } from '../player.js';
import type { Target } from '../target.js';
import { Flights } from './flights.js';
import { flightSeconds, isFoothold, jumpVelocity, stepsFrom, SURE, waysIn } from './footholds.js';

export function sideGuide(start: GameWorld, target: Target): Guide {
  const { scene } = start;
  const nav = navGridOf(start);
  const { cells, columns } = nav;
  const gravity = gravityOn(start);
  const jump = jumpVelocity(scene, gravity);
  const flights = new Flights(nav, gravity);
  const aims = aimsOf(start, nav, target);
  const ways = aims.length ? waysIn(nav, scene, gravity, aims.flat()) : undefined;
  const fields = ways ? aims.map((aim) => distanceFieldOf(cells.length, aim, ways)) : [];
  /** From the player's own cell to those in which its foothold may be, the likeliest first. */
  const offsets = [0, columns, -columns, columns - 1, columns + 1, -1, 1];

  function hintInAir({ seconds }: DistanceField, cell: number, vy: number): Hint | undefined {
    let best = -1;
    let least = Infinity;
    flights.flood(cell, { x: jump.x, y: vy }, (to, sideways, spare) => {
      // Coming down sooner is no gain in itself, and so the flight's own length counts for less than a walk.
      const total = seconds[to] + flightSeconds(sideways / 2, spare + SURE);
      if (total >= least) return;
      best = to;
      least = total;
    });
    return best < 0 ? undefined : { seconds: least, to: middleOf(nav, best), by: 'jumping' };
  }

  function hintIn(field: DistanceField, world: GameWorld): Hint | undefined {
    const player = playerBodyOf(world);
    const own = indexAt(nav, player);
    if (stanceOf(world) === 'air') return hintInAir(field, own, player.vy);
    const cell = offsets.map((offset) => own + offset).find((one) => isFoothold(nav, one));
    // On something that the grid lacks, it can still jump.
    if (cell === undefined) return hintInAir(field, own, jump.y);
    if (field.seconds[cell] === Infinity) return undefined;
    const next = field.next[cell] < 0 ? cell : field.next[cell];
    const isStep = next === cell || stepsFrom(nav, cell).includes(next);
    const onFoot = cells[cell] & cells[next] & Mark.ladder ? 'climbing' : 'walking';
    const by = isStep ? onFoot : 'jumping';
    return { seconds: field.seconds[cell], to: middleOf(nav, next), by };
  }

  return guideBy(nav, fields, hintIn);
}
