// The way through a level in side view: from foothold to foothold, on foot or through the air.
import { STOMP_BOUNCE } from '../../physics/character/tuning.js';
import type { GameWorld } from '../../rules/world.js';
import { hasRule } from '../../scene/parts.js';
import type { DistanceField } from '../navigation/distance-field.js';
import { aimsOf, type Guide, guideBy, type Hint } from '../navigation/guide.js';
import { indexAt, Mark, middleOf, type NavGrid, navGridOf } from '../navigation/nav-grid.js';
import { controllerOf, feetOf, playerSettings, stanceOf } from '../player.js';
import { isSteppingStone } from '../policies/shooting.js';
import type { Target } from '../target.js';
import type { Work } from '../work.js';
import { Flights } from './flights.js';
import { flightSeconds, isFoothold, stepsFrom, SURE, waysIn } from './footholds.js';
import { type Abilities, abilitiesOf, HOPED_JUMPS, launchOf } from './launch.js';

/** An enemy that can be stomped on is a weak spring. */
function markSteppingStones(nav: NavGrid, world: GameWorld, { jumpSpeed }: Abilities): void {
  for (const enemy of world.characters.enemies) {
    if (!isSteppingStone(world, enemy)) continue;
    const { x, y, reach } = enemy.body;
    const cell = indexAt(nav, { x, y: y - reach - playerSettings(world).radius });
    nav.cells[cell] |= Mark.spring;
    nav.throws.set(cell, { x: 0, y: -jumpSpeed * Math.sqrt(STOMP_BOUNCE) });
  }
}

function* guideFor(nav: NavGrid, aims: number[][], abilities: Abilities): Work<Guide> {
  const { cells, columns } = nav;
  const flights = new Flights(nav);
  /** From the player's own cell to those in which its foothold may be, the likeliest first. */
  const offsets = [0, columns, -columns, columns - 1, columns + 1, -1, 1];

  function hintInAir({ seconds }: DistanceField, world: GameWorld, vy: number): Hint | undefined {
    const { airJumpsUsed, dashUsed, momentumX } = controllerOf(world);
    const left = {
      ...abilities,
      speed: abilities.speed + Math.abs(momentumX),
      airJumps: abilities.airJumps - airJumpsUsed,
      dash: dashUsed ? 0 : abilities.dash,
    };
    let best = -1;
    let least = Infinity;
    flights.flood(indexAt(nav, feetOf(world)), launchOf(left, vy), (to, sideways, spare) => {
      // Coming down sooner is no gain in itself, and so the flight's own length counts for less than a walk.
      const total = seconds[to] + flightSeconds(sideways / 2, spare + SURE);
      if (total >= least) return;
      best = to;
      least = total;
    });
    return best < 0 ? undefined : { seconds: least, to: middleOf(nav, best), by: 'jumping' };
  }

  function hintIn(field: DistanceField, world: GameWorld): Hint | undefined {
    const feet = feetOf(world);
    const stance = stanceOf(world);
    if (stance === 'air') return hintInAir(field, world, feet.vy);
    const own = indexAt(nav, feet);
    const cell = offsets.map((offset) => own + offset).find((one) => isFoothold(nav, one));
    // At a wall, and on something that the grid lacks, it can still jump.
    if (cell === undefined || stance === 'wall') return hintInAir(field, world, -abilities.jumpSpeed);
    if (field.seconds[cell] === Infinity) return undefined;
    const next = field.next[cell] < 0 ? cell : field.next[cell];
    const isStep = next === cell || stepsFrom(nav, cell).includes(next);
    const onFoot = cells[cell] & cells[next] & (Mark.ladder | Mark.water) ? 'climbing' : 'walking';
    const by = isStep ? onFoot : 'jumping';
    return { seconds: field.seconds[cell], to: middleOf(nav, next), by };
  }

  const ways = aims.length ? yield* waysIn(nav, abilities, aims.flat()) : (): void => undefined;
  return yield* guideBy(nav, aims, ways, hintIn);
}

/** Where the settings give no way, a game's rules may: they are then taken to be worth more jumps in the air. */
export function* sideGuide(start: GameWorld, target: Target, hasRules: boolean): Work<Guide> {
  const nav = yield* navGridOf(start);
  const abilities = abilitiesOf(start);
  markSteppingStones(nav, start, abilities);
  if (!hasRules && !hasRule(start.scene, 'jump')) abilities.jumpSpeed = 0;
  const aims = aimsOf(start, nav, target);
  const guide = yield* guideFor(nav, aims, abilities);
  if (!hasRules || guide.hint(start)) return guide;
  let best = guide;
  for (const more of [HOPED_JUMPS, 1]) {
    const hopeful = yield* guideFor(nav, aims, { ...abilities, airJumps: abilities.airJumps + more });
    if (!hopeful.hint(start)) break;
    best = hopeful;
  }
  return best;
}
