// Where a player can stand in side view, and how it gets from one such cell to another.
import type { WaysInto } from '../navigation/distance-field.js';
import { Mark, type NavGrid, SOLID } from '../navigation/nav-grid.js';
import { COMPASS } from '../player.js';
import { CELLS_AT_ONCE, type Work } from '../work.js';
import { Flights } from './flights.js';
import { type Abilities, type Launch, launchOf } from './launch.js';

const CARRIES = Mark.ladder | Mark.lift | Mark.water;
/** Seconds added to a flight, so that the player walks where it can. */
const TAKE_OFF = 0.3;
/** How many times longer a stretch seems than on foot. */
const COST = { flying: 1.3, carried: 1.1 };
/** Seconds added to a flight that the grid is too rough to be sure of, for each cell that it lacks to spare. */
const PENALTY = 2;
/** Cells. */
export const SURE = 1;
/** Rows between the cells of a wall from which the grid has a jump. */
const WALL_ROWS = 3;
/** Over all footholds. Where there are very many, each gets its share. */
const MOST = { flights: 2_000_000, flooded: 50_000_000 };

export function isFoothold({ cells, columns }: NavGrid, cell: number): boolean {
  const mark = cells[cell];
  if (mark === undefined || mark & (SOLID | Mark.hazard)) return false;
  const below = cells[cell + columns];
  return !!(mark & (CARRIES | Mark.spring) || below & SOLID || (below & Mark.ledge && !(mark & Mark.ledge)));
}

/** The side on which a cell in the air has a wall, or 0. */
export function wallBeside(nav: NavGrid, cell: number): number {
  const { cells, columns } = nav;
  if (cells[cell] & (SOLID | Mark.hazard) || isFoothold(nav, cell)) return 0;
  const isWall = (side: number): boolean => {
    const column = (cell % columns) + side;
    if (column < 0 || column >= columns) return nav.closedSides.includes(side);
    return !!(cells[cell + side] & SOLID && cells[cell + side - columns] & SOLID);
  };
  return [-1, 1].find(isWall) ?? 0;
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

/** A lift is boarded from beside its way, and never from the way itself. */
function isInLiftsWay({ cells, columns, lifts }: NavGrid, from: number, to: number): boolean {
  if (!(cells[to] & Mark.lift)) return false;
  const lift = lifts.get(to);
  const level = to - (to % columns) + (from % columns);
  return (
    lifts.get(from) === lift || (level < from && [-1, 0, 1].some((by) => lifts.get(level + by) === lift))
  );
}

/** Every step and flight that ends on a foothold, at a wall to jump off, or in one of the `aims`. */
export function* waysIn(nav: NavGrid, abilities: Abilities, aims: number[]): Work<WaysInto> {
  const { cells, columns, cellWidth: size } = nav;
  const { speed, gravity, jumpSpeed, wallJump } = abilities;
  const isStop = new Uint8Array(cells.length);
  const footholds: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const isHold = wallJump && Math.floor(cell / columns) % WALL_ROWS === 0 && wallBeside(nav, cell);
    if (isHold || isFoothold(nav, cell)) {
      isStop[cell] = 1;
      footholds.push(cell);
    }
    if (cell % CELLS_AT_ONCE === 0) yield;
  }
  for (const cell of aims) isStop[cell] = 1;
  const flights = new Flights(nav, MOST.flooded / footholds.length);

  function launchAt(cell: number): Launch {
    const { x, y } = nav.throws.get(cell) ?? { x: 0, y: 0 };
    return launchOf({ ...abilities, speed: speed + Math.abs(x) }, cells[cell] & Mark.spring ? y : -jumpSpeed);
  }

  /** By the cell that they lead to, in pairs: the cell that one starts from, and its seconds. */
  const ways = new Map<number, number[]>();
  function addWay(from: number, to: number, seconds: number): void {
    const into = ways.get(to);
    if (into) into.push(from, seconds);
    else ways.set(to, [from, seconds]);
  }

  for (const from of footholds) {
    yield;
    for (const to of isFoothold(nav, from) ? stepsFrom(nav, from) : [])
      addWay(from, to, (size / speed) * (cells[to] & CARRIES ? COST.carried : 1));
    // Nothing jumps from under water.
    if (cells[from] & cells[from - columns] & Mark.water) continue;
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
