// The way through a level in side view: from foothold to foothold, on foot or through the air.
import type { Point } from '../math/point.js';
import { rotate } from '../math/pose.js';
import { numberOf } from '../scene/act-data.js';
import type { SimWorld } from '../sim/world.js';
import { type Chart, chartOf, indexAt, Mark, middleOf, SOLID } from './chart.js';
import { type Field, fieldOf } from './field.js';
import { Flights } from './flights.js';
import { aimsOf, type Guide, guideBy, type Lead } from './guide.js';
import { COMPASS, gravityOn, heroOf, stanceOf } from './hero.js';
import type { Target } from './target.js';

const CARRIES = Mark.ladder | Mark.lift;
/** Seconds added to a flight, so that the player walks where it can. */
const TAKE_OFF = 0.3;
/** How many times longer a stretch seems than on foot. */
const COST = { flying: 1.3, carried: 1.1 };
/** Seconds added to a flight that the chart is too rough to be sure of, for each cell that it lacks to spare. */
const DOUBT = 2;
/** Cells. */
const SURE = 1;

function isFoothold({ cells, columns }: Chart, cell: number): boolean {
  const mark = cells[cell];
  if (mark === undefined || mark & (SOLID | Mark.hazard)) return false;
  const below = cells[cell + columns];
  return !!(mark & (CARRIES | Mark.spring) || below & SOLID || (below & Mark.ledge && !(mark & Mark.ledge)));
}

/** A lift is boarded from beside its way, and never from the way itself. */
function isInLiftsWay({ cells, columns, lifts }: Chart, from: number, to: number): boolean {
  if (!(cells[to] & Mark.lift)) return false;
  const lift = lifts.get(to);
  const level = to - (to % columns) + (from % columns);
  return (
    lifts.get(from) === lift || (level < from && [-1, 0, 1].some((by) => lifts.get(level + by) === lift))
  );
}

function flightSeconds(sideways: number, spare: number): number {
  return COST.flying * sideways + DOUBT * Math.max(SURE - spare, 0);
}

/** Calls `visit` with each foothold that is one step from this one. */
function eachStep(chart: Chart, cell: number, visit: (to: number) => void): void {
  const { cells, columns } = chart;
  if (cells[cell] & Mark.spring) return;
  for (const { x, y } of COMPASS) {
    const to = cell + y * columns + x;
    const column = (cell % columns) + x;
    if (column < 0 || column >= columns || !isFoothold(chart, to)) continue;
    const isSqueezed = cells[cell + x] & SOLID && cells[to - x] & SOLID;
    if (x ? !isSqueezed : cells[cell] & cells[to] & CARRIES) visit(to);
  }
}

export function sideGuide(start: SimWorld, target: Target): Guide {
  const { scene } = start;
  const { speed, jumpHeight } = scene.player;
  const chart = chartOf(start);
  const { cells, columns } = chart;
  const gravity = gravityOn(start);
  const flights = new Flights(chart, gravity);
  const aims = aimsOf(start, chart, target);
  const isStop = cells.map((_, cell) => Number(isFoothold(chart, cell)));
  for (const cell of aims.flat()) isStop[cell] = 1;

  function launchAt(cell: number): Point {
    const spring = chart.springs.get(cell);
    if (!spring) return { x: speed, y: -Math.sqrt(2 * gravity * jumpHeight) };
    const { x, y } = rotate({ x: 0, y: -numberOf(spring, 'speed', scene) }, spring.angle);
    return { x: speed + Math.abs(x), y };
  }

  /** By the cell that they lead to, in pairs: the cell that one starts from, and its seconds. */
  const ways = new Map<number, number[]>();
  function addWay(from: number, to: number, seconds: number): void {
    const into = ways.get(to);
    if (into) into.push(from, seconds);
    else ways.set(to, [from, seconds]);
  }
  const stepTime = chart.cellWidth / speed;
  for (let from = 0; from < cells.length; from++) {
    if (!isFoothold(chart, from)) continue;
    eachStep(chart, from, (to) => addWay(from, to, stepTime * (cells[to] & CARRIES ? COST.carried : 1)));
    flights.flood(from, launchAt(from), (to, sideways, spare) => {
      if (!isStop[to] || to === from || isInLiftsWay(chart, from, to)) return;
      const drop = Math.abs(Math.floor(to / columns) - Math.floor(from / columns)) * chart.cellHeight;
      addWay(from, to, TAKE_OFF + flightSeconds(sideways, spare) + Math.sqrt(drop / gravity));
    });
  }
  const fields = aims.map((cellsOfAim) =>
    fieldOf(cells.length, cellsOfAim, (cell, visit) => {
      const into = ways.get(cell) ?? [];
      for (let at = 0; at < into.length; at += 2) visit(into[at], into[at + 1]);
    }),
  );

  function leadInAir({ seconds }: Field, cell: number, vy: number): Lead | undefined {
    let best = -1;
    let least = Infinity;
    flights.flood(cell, { x: speed, y: vy }, (to, sideways, spare) => {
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
    const stance = stanceOf(world);
    const around = [
      own,
      own + columns,
      own - columns,
      own + columns - 1,
      own + columns + 1,
      own - 1,
      own + 1,
    ];
    const cell = stance === 'air' ? undefined : around.find((one) => isFoothold(chart, one));
    // On something that the chart lacks, it can still jump.
    if (cell === undefined) return leadInAir(field, own, stance === 'air' ? hero.vy : launchAt(-1).y);
    if (field.seconds[cell] === Infinity) return undefined;
    const next = field.next[cell] < 0 ? cell : field.next[cell];
    let by: Lead['by'] = next === cell ? 'walking' : 'jumping';
    eachStep(chart, cell, (to) => {
      if (to === next) by = cells[cell] & cells[to] & Mark.ladder ? 'climbing' : 'walking';
    });
    return { seconds: field.seconds[cell], to: middleOf(chart, next), by };
  }

  return guideBy(chart, fields, leadIn);
}
