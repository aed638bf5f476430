// Where a player can stand in side view, and how it gets from one such cell to another.
import { launchSpeed } from '../../math/ballistics.js';
import type { Point } from '../../math/point.js';
import { rotate } from '../../math/pose.js';
import { numberOf } from '../../scene/act-data.js';
import type { Settings } from '../../scene/settings.js';
import type { WaysInto } from '../navigation/distance-field.js';
import { Mark, type NavGrid, SOLID } from '../navigation/nav-grid.js';
import { COMPASS } from '../player.js';
import { Flights } from './flights.js';

const CARRIES = Mark.ladder | Mark.lift;
/** Seconds added to a flight, so that the player walks where it can. */
const TAKE_OFF = 0.3;
/** How many times longer a stretch seems than on foot. */
const COST = { flying: 1.3, carried: 1.1 };
/** Seconds added to a flight that the grid is too rough to be sure of, for each cell that it lacks to spare. */
const PENALTY = 2;
/** Cells. */
export const SURE = 1;
/** Over all footholds. Where there are very many, each gets its share. */
const MOST = { flights: 2_000_000, flooded: 50_000_000 };

export function isFoothold({ cells, columns }: NavGrid, cell: number): boolean {
  const mark = cells[cell];
  if (mark === undefined || mark & (SOLID | Mark.hazard)) return false;
  const below = cells[cell + columns];
  return !!(mark & (CARRIES | Mark.spring) || below & SOLID || (below & Mark.ledge && !(mark & Mark.ledge)));
}

/** The footholds that are one step from this one. */
export function stepsFrom(nav: NavGrid, cell: number): number[] {
  const { cells, columns } = nav;
  if (cells[cell] & Mark.spring) return [];
  return COMPASS.flatMap(({ x, y }) => {
    const to = cell + y * columns + x;
    const column = (cell % columns) + x;
    if (column < 0 || column >= columns || !isFoothold(nav, to)) return [];
    const isSqueezed = cells[cell + x] & SOLID && cells[to - x] & SOLID;
    return (x ? !isSqueezed : cells[cell] & cells[to] & CARRIES) ? to : [];
  });
}

export function flightSeconds(sideways: number, spare: number): number {
  return COST.flying * sideways + PENALTY * Math.max(SURE - spare, 0);
}

/** The top speed sideways, and the speed downwards at the start. */
export function jumpVelocity({ player }: Settings, gravity: number): Point {
  return { x: player.speed, y: -launchSpeed(gravity, player.jumpHeight) };
}

/** A lift is boarded from beside its way, and never from the way itself. */
function isInLiftsWay({ cells, columns, lifts }: NavGrid, from: number, to: number): boolean {
  if (!(cells[to] & Mark.lift)) return false;
  const lift = lifts.get(to);
  const level = to - (to % columns) + (from % columns);
  return (
    lifts.get(from) === lift || (level < from && [-1, 0, 1].some((by) => lifts.get(level + by) === lift))
  );
}

/** Every step and flight that ends on a foothold, or in one of the `aims`. */
export function waysIn(nav: NavGrid, settings: Settings, gravity: number, aims: number[]): WaysInto {
  const { cells, columns, cellWidth: size } = nav;
  const { speed } = settings.player;
  const isStop = cells.map((_, cell) => Number(isFoothold(nav, cell)));
  const footholds = [...isStop.keys()].filter((cell) => isStop[cell]);
  for (const cell of aims) isStop[cell] = 1;
  const flights = new Flights(nav, gravity, MOST.flooded / footholds.length);

  function launchAt(cell: number): Point {
    const spring = nav.springs.get(cell);
    if (!spring) return jumpVelocity(settings, gravity);
    const { x, y } = rotate({ x: 0, y: -numberOf(spring, 'speed', settings) }, spring.angle);
    return { x: speed + Math.abs(x), y };
  }

  /** By the cell that they lead to, in pairs: the cell that one starts from, and its seconds. */
  const ways = new Map<number, number[]>();
  function addWay(from: number, to: number, seconds: number): void {
    const into = ways.get(to);
    if (into) into.push(from, seconds);
    else ways.set(to, [from, seconds]);
  }

  for (const from of footholds) {
    for (const to of stepsFrom(nav, from))
      addWay(from, to, (size / speed) * (cells[to] & CARRIES ? COST.carried : 1));
    const landings: { to: number; seconds: number }[] = [];
    flights.flood(from, launchAt(from), (to, sideways, spare) => {
      if (!isStop[to] || to === from || isInLiftsWay(nav, from, to)) return;
      const drop = Math.abs(Math.floor(to / columns) - Math.floor(from / columns)) * size;
      landings.push({ to, seconds: TAKE_OFF + flightSeconds(sideways, spare) + Math.sqrt(drop / gravity) });
    });
    const every = Math.ceil((landings.length * footholds.length) / MOST.flights);
    for (let at = from % every; at < landings.length; at += every)
      addWay(from, landings[at].to, landings[at].seconds);
  }
  return (cell, visit) => {
    const into = ways.get(cell) ?? [];
    for (let at = 0; at < into.length; at += 2) visit(into[at], into[at + 1]);
  };
}
