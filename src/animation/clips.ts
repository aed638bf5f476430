// Which frame a body shows. It follows from a snapshot alone.
import { FlingboxError } from '../error.js';
import { suggestion } from '../options.js';
import type { Mode } from '../physics/character/controller.js';
import { chosenAt } from '../rules/clips.js';
import { Field, indexOf, type Snapshot, valueAt } from '../rules/snapshot.js';
import { facingOf } from '../rules/characters/character.js';
import type { SheetClip, SheetFrame, SpriteSheet } from '../scene/sheet.js';
import { viewOf } from '../scene/view.js';
import { TICK } from '../sim/tick.js';
import { rowAt } from '../state/rows.js';

const DEFAULT_FPS = 10;
/** Seconds. Without it, rounding would hold a frame that ends exactly on a tick for one tick more. */
const ROUNDING = 1e-7;

/** For each mode: what else artists call its clip, and the modes whose clips stand in before `idle` does. */
const MODE_CLIPS: Record<Mode, { also: string[]; standIns: Mode[] }> = {
  idle: { also: ['stand', 'standing'], standIns: [] },
  run: { also: ['running', 'walk', 'walking', 'move'], standIns: [] },
  jump: { also: ['jumping'], standIns: ['fall'] },
  fall: { also: ['falling'], standIns: ['jump'] },
  climb: { also: ['climbing', 'ladder'], standIns: ['run'] },
  slide: { also: ['sliding', 'wallslide'], standIns: ['fall', 'jump'] },
  dash: { also: ['dashing', 'roll'], standIns: ['run'] },
  swim: { also: ['swimming'], standIns: ['run'] },
  knockback: { also: ['hurt', 'hit'], standIns: ['fall', 'jump'] },
  dead: { also: ['death', 'die', 'dying'], standIns: ['knockback'] },
};
const namesOf = (mode: Mode): string[] => [mode, ...MODE_CLIPS[mode].also];
/** Unless the sheet says otherwise, these play once and hold their last frame. */
const PLAYED_ONCE = [...namesOf('jump'), ...namesOf('dead')];

const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
type Direction = (typeof DIRECTIONS)[number];

/** `words` are those of its name, but for a `direction`. `ends` has the time at which each frame ends, in seconds. */
type Clip = {
  name: string;
  words: string[];
  direction?: Direction;
  frames: number[];
  ends: number[];
  loops: boolean;
};
/** `held` is an index of the clip's frames, for a stand-in that should not move. */
type Choice = { clip: Clip; held?: number };
/** A character heads in one of four directions in top-down view, and faces left or right in both views. */
type Bearing = { heading: Direction; facing: 'left' | 'right' };

export type Shown = { frame: number; isMirrored: boolean };

function wordsOf(name: string): string[] {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

function clipOf(name: string, { frames, fps, loop }: SheetClip, all: SheetFrame[]): Clip {
  const words = wordsOf(name);
  const direction = DIRECTIONS.find((one) => words.includes(one));
  let time = 0;
  const ends = frames.map((at) => (time += fps ? 1 / fps : (all[at].duration ?? 1 / DEFAULT_FPS)));
  const loops = loop ?? !words.some((word) => PLAYED_ONCE.includes(word));
  return { name, words: words.filter((word) => word !== direction), direction, frames, ends, loops };
}

function frameAt({ frames, ends, loops }: Clip, ticks: number): number {
  const time = Math.max(ticks, 0) * TICK + ROUNDING;
  const within = loops ? time % ends[ends.length - 1] : time;
  return frames.at(ends.findIndex((end) => within < end)) as number;
}

function bearingOf(angle: number, isTopDown: boolean): Bearing {
  const facing = facingOf(angle) ?? 'right';
  // On an exact diagonal the side view wins, however the angle was rounded.
  const isUpright = isTopDown && Math.abs(Math.sin(angle)) > Math.SQRT1_2 + 1e-3;
  return { facing, heading: !isUpright ? facing : Math.sin(angle) < 0 ? 'up' : 'down' };
}

/** A sheet's clips. */
export class Clips {
  readonly #all: Clip[];
  readonly #choices = new Map<string, Choice>();

  /** A sheet with no clips plays all its frames. */
  constructor({ clips = {} }: SpriteSheet, frames: SheetFrame[]) {
    const given = Object.keys(clips).length ? clips : { idle: { frames: frames.map((_, at) => at) } };
    this.#all = Object.entries(given).map(([name, clip]) => clipOf(name, clip, frames));
  }

  /** The frame that a body at rest begins with. */
  get restingFrame(): number {
    return this.#ofMode('idle', { heading: 'right', facing: 'right' }).clip.frames[0];
  }

  /** It throws if a rule has chosen a clip that the sheet lacks. */
  shownBy(snapshot: Snapshot, id: number): Shown {
    const state = rowAt(snapshot.clips, id);
    const chosen = chosenAt(state, snapshot.tick);
    const { mode = 'idle', modeSince = 0 } = state ?? {};
    const index = indexOf(snapshot, id) ?? -1;
    const kind = snapshot.cast[index]?.kind;
    const isCharacter = kind === 'player' || kind === 'enemy';
    const value = (field: number): number => (isCharacter ? valueAt(snapshot, index, field) : 0);
    const bearing = bearingOf(value(Field.angle), viewOf(snapshot.scene) !== 'side');

    const key = `${bearing.heading} ${bearing.facing} ${chosen ? `:${chosen.name}` : mode}`;
    const choice =
      this.#choices.get(key) ?? (chosen ? this.#named(chosen.name, bearing) : this.#ofMode(mode, bearing));
    this.#choices.set(key, choice);
    const { clip } = choice;
    const hangs = !chosen && mode === 'climb' && Math.hypot(value(Field.vx), value(Field.vy)) < 1;
    const held = hangs ? 0 : choice.held;
    const ticks = snapshot.tick - (chosen?.since ?? modeSince);
    const isFrontal = clip.direction === bearing.heading && bearing.heading !== bearing.facing;
    return {
      frame: held === undefined ? frameAt(clip, ticks) : clip.frames[held],
      isMirrored: isCharacter && !isFrontal && (bearing.facing === 'left') !== (clip.direction === 'left'),
    };
  }

  /** Of the clips that have one of these names among their words: the plainest, and then the one that is drawn the right way. */
  #find(names: string[], { heading, facing }: Bearing): Clip | undefined {
    const ways = [heading, undefined, facing, 'right', 'left', 'up', 'down'];
    const wanted = names.map(wordsOf).filter((words) => words.length);
    return wanted
      .flatMap((words) => this.#all.filter((clip) => words.every((word) => clip.words.includes(word))))
      .sort(
        (a, b) => a.words.length - b.words.length || ways.indexOf(a.direction) - ways.indexOf(b.direction),
      )
      .at(0);
  }

  #ofMode(mode: Mode, bearing: Bearing): Choice {
    for (const tried of [mode, ...MODE_CLIPS[mode].standIns, 'idle', 'run'] as const) {
      const clip = this.#find(namesOf(tried), bearing);
      if (!clip) continue;
      if (tried === mode) return { clip };
      // A fall goes on from where the jump ended. Neither the dead nor the idle should run on the spot.
      if (!clip.loops) return { clip, held: clip.frames.length - 1 };
      return { clip, held: mode === 'dead' || mode === 'idle' ? 0 : undefined };
    }
    return { clip: this.#all[0], held: mode === 'dead' ? 0 : undefined };
  }

  #named(name: string, bearing: Bearing): Choice {
    const clip = this.#all.find((one) => one.name === name) ?? this.#find([name], bearing);
    if (clip) return { clip };
    const mode = (Object.keys(MODE_CLIPS) as Mode[]).find((one) => namesOf(one).includes(name));
    if (mode) return this.#ofMode(mode, bearing);
    const names = this.#all.slice(0, 50).map((one) => one.name);
    throw new FlingboxError(
      `it has no clip ${JSON.stringify(name.slice(0, 200))}. ${suggestion(name, names)}`,
    );
  }
}
