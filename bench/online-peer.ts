// One busy player in a real match.
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '../src/index.js';
import type { Match } from '../src/online/index.js';
import { loadSubject } from './load-subject.js';

/** As the peers' rules are named to the relay. */
export const RULES = '"watch" (version 1)';
const FRAME = 1000 / 60;
/** Frames between the inputs that carry a mark, by which they are found again. */
const MARK_EVERY = 10;

/** `delays` are ticks until a marked input showed. `late` counts those that the relay gave another tick. `cpu` is in milliseconds. */
export type Play = { ticks: number; frames: number; cpu: number; delays: number[]; late: number };

export async function runFrames(seconds: number, frame: (dt: number) => void): Promise<void> {
  const start = performance.now();
  for (let last = start; last < start + 1000 * seconds;) {
    await sleep(FRAME - ((performance.now() - start) % FRAME));
    const now = performance.now();
    frame((now - last) / 1000);
    last = now;
  }
}

/** Runs, aims and drags a prop round in circles, so that every tick has a change to send and a wrong guess. */
export function busyInput(match: Match, prop: { id: number; x: number; y: number }): Input {
  const turn = match.simulation.tick / 20 + match.slot;
  const at = (match.pointer = { x: prop.x + 60 * Math.cos(turn), y: prop.y + 60 * Math.sin(turn) });
  return { move: { x: Math.sign(Math.sin(turn)), y: 0 }, aim: at, fire: true, grabs: [{ id: 1, ...at }] };
}

/** Resolves to what plays for a number of seconds. */
export async function joinArena(address: string): Promise<(seconds: number) => Promise<Play>> {
  const { joinMatch, loadLevel } = await loadSubject();
  const { scene } = await loadLevel('public/scenes/arena.json', readFile);
  /** By tick, everyone's marks when it was last run. */
  const marks: unknown[][] = [];
  const watch = {
    name: 'watch',
    version: 1,
    before: ({ tick }: { tick: number }, _: unknown, { players }: { players: Input[] }) =>
      void (marks[tick + 1] = players.map(({ actions }) => actions?.mark)),
  };
  const match = await joinMatch(address, { scene, rules: [watch] });
  const prop = match.simulation.entities().filter(({ kind }) => kind === 'prop')[match.slot];
  const tickOf = (mark: number): number => marks.findIndex((all) => all?.[match.slot] === mark);
  let inputs = 0;
  return async (seconds) => {
    /** `taken` is the tick that showed as the input was taken, and `shown` the first to show with it. */
    const given: { mark: number; taken: number; shown?: number }[] = [];
    const [first, usage] = [match.simulation.tick, process.cpuUsage()];
    let frames = 0;
    await runFrames(seconds, (dt) => {
      let mark = 0;
      match.update(dt, () => {
        mark = ++inputs % MARK_EVERY ? 0 : inputs;
        return { ...busyInput(match, prop), actions: { mark } };
      });
      frames++;
      const { tick } = match.simulation;
      if (mark) given.push({ mark, taken: tick });
      for (const one of given) if (!one.shown && tickOf(one.mark) >= 0) one.shown = tick;
    });
    const { user, system } = process.cpuUsage(usage);
    const confirmed = given.filter(({ taken }) => taken < match.confirmed.tick);
    return {
      ticks: match.simulation.tick - first,
      frames,
      cpu: (user + system) / 1000,
      // The picture is drawn between the last two ticks, which adds up to one.
      delays: confirmed.map(({ taken, shown = match.simulation.tick }) => 1 + shown - taken),
      late: confirmed.filter(({ mark, taken }) => tickOf(mark) !== taken + 1).length,
    };
  };
}
