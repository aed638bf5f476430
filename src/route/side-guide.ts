// The way through a level in side view: from foothold to foothold, on foot or through the air.
import type { SimWorld } from '../sim/world.js';
import { chartOf, indexAt, Mark, middleOf } from './chart.js';
import { type Field, fieldsOf } from './field.js';
import { Flights } from './flights.js';
import { flightSeconds, isFoothold, jumpVelocity, stepsFrom, SURE, waysIn } from './footholds.js';
import { aimsOf, type Guide, guideBy, type Lead } from './guide.js';
import { gravityOn, heroOf, stanceOf } from './hero.js';
import type { Target } from './target.js';

export function sideGuide(start: SimWorld, target: Target): Guide {
  const { scene } = start;
  const chart = chartOf(start);
  const { cells, columns } = chart;
  const gravity = gravityOn(start);
  const jump = jumpVelocity(scene, gravity);
  const flights = new Flights(chart, gravity);
  const aims = aimsOf(start, chart, target);
  const fields = aims.length ? fieldsOf(cells.length, aims, waysIn(chart, scene, gravity, aims.flat())) : [];
  /** From the player's own cell to those in which its foothold may be, the likeliest first. */
  const offsets = [0, columns, -columns, columns - 1, columns + 1, -1, 1];

  function leadInAir({ seconds }: Field, cell: number, vy: number): Lead | undefined {
    let best = -1;
    let least = Infinity;
    flights.flood(cell, { x: jump.x, y: vy }, (to, sideways, spare) => {
      // Coming down sooner is no gain in itself, and so the flight's own length counts for less than a walk.
      const total = seconds[to] + flightSeconds(sideways / 2, spare + SURE);
      if (total >= least) return;
      best = to;
      least = total;
    });
    return best < 0 ? undefined : { seconds: least, to: middleOf(chart, best), by: 'jumping' };
  }

  function leadIn(field: Field, world: SimWorld): Lead | undefined {
    const hero = heroOf(world);
    const own = indexAt(chart, hero);
    if (stanceOf(world) === 'air') return leadInAir(field, own, hero.vy);
    const cell = offsets.map((offset) => own + offset).find((one) => isFoothold(chart, one));
    // On something that the chart lacks, it can still jump.
    if (cell === undefined) return leadInAir(field, own, jump.y);
    if (field.seconds[cell] === Infinity) return undefined;
    const next = field.next[cell] < 0 ? cell : field.next[cell];
    const isStep = next === cell || stepsFrom(chart, cell).includes(next);
    const by = !isStep ? 'jumping' : cells[cell] & cells[next] & Mark.ladder ? 'climbing' : 'walking';
    return { seconds: field.seconds[cell], to: middleOf(chart, next), by };
  }

  return guideBy(chart, fields, leadIn);
}
