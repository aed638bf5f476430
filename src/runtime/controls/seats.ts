// Who plays with which device, when several share one screen. It loads when a second person may come.
import { MAX_PLAYERS, playersOf } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import type { Pad } from '../pads/pad.js';
import type { Session } from '../session.js';
import type { Held } from './held.js';
import { type Keyboard, SHARED_KEYS } from './keyboard.js';

/** The keys of whoever sits at the right of the keyboard. That goes for those of a game's own actions too. */
const RIGHT_HALF =
  /^(Arrow|Numpad|Page|Bracket|Backs|Enter|ShiftRight|Slash|Period|Comma|Semicolon|Quote|Home|End|Insert|Delete)/;
const [JOIN_KEY, LEAVE_KEY] = ['Enter', 'Backspace'];

/** A half of the keyboard, or a gamepad by its index. The pointer and the touch controls go with the left half. */
type Device = 'left' | 'right' | number;
type Seat = {
  slot: number;
  devices: Device[];
  /** The tick from which its player was asked for. After a rewind past it, that has to be done again. */
  joinedAt?: number;
  /** Whether it is there only because the scene has a body for it. */
  isScenes?: boolean;
};

function isPressed({ jump, fire, dash, actions, select }: Pad): boolean {
  return !!(jump || fire || dash || actions || select);
}

/** Gives each device to a slot at its first press, and keeps `session.slots` true to that. */
export class Seats {
  #seats: Seat[] = [{ slot: 0, devices: [] }];
  #leaving: number[] = [];
  /** The gamepads that had a button down at the last tick. */
  #wasPressed: number[] = [];
  #run?: unknown;

  constructor(
    private readonly session: Pick<Session, 'slots' | 'scene' | 'run' | 'moment'>,
    private readonly keyboard: Pick<Keyboard, 'sharedCodes' | 'isBound'>,
  ) {
    this.#changed();
  }

  get count(): number {
    return this.#seats.length;
  }

  /** The first added player who has no device yet, and whether the right of the keyboard is still to be had. */
  get waiting(): { slot: number; hasKeys: boolean } | undefined {
    const seat = this.#seats.find(({ slot, devices }) => slot && !devices.length);
    return seat && { slot: seat.slot, hasKeys: !this.#seatOf('right') };
  }

  /** Its player appears at the next tick. Undefined if every slot is taken. */
  add(): Seat | undefined {
    if (this.count >= MAX_PLAYERS) return undefined;
    let slot = 0;
    while (this.#seats.some((seat) => seat.slot === slot)) slot++;
    const seat = { slot, devices: [] };
    this.#seats.splice(slot, 0, seat);
    this.#changed();
    return seat;
  }

  fill(count: number): void {
    while (this.count < count) this.add();
  }

  /** By default the last. The first stays. */
  remove(seat = this.#seats[this.count - 1]): void {
    if (!seat.slot) return;
    this.#seats = this.#seats.filter((other) => other !== seat);
    this.#leaving.push(seat.slot);
    this.#changed();
  }

  /** Call at the start of a run. Each of its scene's players gets a seat. */
  suit(scene: Scene): void {
    const bodies = playersOf(scene).length;
    this.#seats = this.#seats.filter(({ isScenes, slot }) => !isScenes || slot < bodies);
    while (this.count < bodies) Object.assign(this.add() ?? {}, { isScenes: true });
    this.#changed();
  }

  /** Seats whoever is in the run already, as after a save is restored. */
  adopt(): void {
    const slots = this.session.moment.now.players.map(({ state }) => state.slot);
    const missing = slots.filter((slot) => !this.#seats.some((seat) => seat.slot === slot));
    this.#seats = [...this.#seats, ...missing.map((slot) => ({ slot, devices: [] }))].sort(
      (a, b) => a.slot - b.slot,
    );
    this.#changed();
  }

  /** Splits what all devices hold in one tick by slot. */
  share(held: Held): Map<number, Held> {
    if (!playersOf(this.session.scene).length) return new Map([[0, held]]);
    this.#noticeKeys(held.codes);
    this.#noticePads(held.gamepads);
    const shares = new Map(this.#seats.map((seat) => [seat.slot, this.#shareOf(seat, held)]));
    for (const slot of this.#leaving.splice(0))
      if (!shares.has(slot)) shares.set(slot, { codes: [], gamepads: new Map(), leave: true });
    this.#run = this.session.run;
    return shares;
  }

  #changed(): void {
    this.session.slots = this.#seats.map(({ slot }) => slot);
    this.keyboard.sharedCodes = this.count > 1 ? [...SHARED_KEYS, LEAVE_KEY] : [JOIN_KEY];
  }

  #seatOf(device: Device): Seat | undefined {
    return this.#seats.find(({ devices }) => devices.includes(device));
  }

  /** A seat that no device has yet, or else a new one. The right of the keyboard leaves the first to the left. */
  #seat(device: Device): void {
    const free = this.#seats.find(({ devices, slot }) => !devices.length && (slot || device !== 'right'));
    (free ?? this.add())?.devices.push(device);
  }

  /** One person alone has the whole keyboard. */
  #noticeKeys(codes: string[]): void {
    const right = this.#seatOf('right');
    const [first] = this.#seats;
    const has = (code: string): boolean => codes.includes(code) && !this.keyboard.isBound(code);
    if (right && has(LEAVE_KEY)) return this.remove(right);
    const hasFreeSeat = this.#seats.some(({ devices, slot }) => slot && !devices.length);
    const wantsRight = has(JOIN_KEY) || (hasFreeSeat && codes.some((code) => RIGHT_HALF.test(code)));
    if (!right && wantsRight) this.#seat('right');
    if (this.#seatOf('left') || !codes.some((code) => !RIGHT_HALF.test(code))) return;
    if (this.count === 1 || (!hasFreeSeat && first.devices.length)) first.devices.push('left');
    else this.#seat('left');
  }

  /** One person alone may change from the keys to a gamepad, so then only Select or a second gamepad adds a player. */
  #noticePads(gamepads: Held['gamepads']): void {
    for (const [index, pad] of gamepads) {
      const seat = this.#seatOf(index);
      const isFresh = isPressed(pad) && !this.#wasPressed.includes(index);
      const [first] = this.#seats;
      const isAlone = this.count === 1 && !first.devices.some((device) => typeof device === 'number');
      const hasFreeSeat = this.#seats.some(({ devices }) => !devices.length);
      if (isFresh && pad.select && seat?.slot) this.remove(seat);
      else if (isFresh && pad.select && (!seat || seat.devices.length > 1)) {
        first.devices = first.devices.filter((device) => device !== index);
        if (this.count === 1) this.add()?.devices.push(index);
        else this.#seat(index);
      } else if (seat) continue;
      else if (isAlone && (isFresh || pad.move)) first.devices.push(index);
      else if (isFresh || (pad.move && hasFreeSeat)) this.#seat(index);
    }
    this.#wasPressed = [...gamepads].flatMap(([index, pad]) => (isPressed(pad) ? [index] : []));
  }

  #shareOf(seat: Seat, held: Held): Held {
    const left = this.#seatOf('left') ?? this.#seats[0];
    const right = this.#seatOf('right') ?? left;
    const { tick } = this.session.moment.now;
    const join = seat.slot > 0 && (this.#run !== this.session.run || tick <= (seat.joinedAt ?? tick));
    if (join) seat.joinedAt = tick;
    return {
      ...(seat === left && held),
      codes: held.codes.filter((code) => seat === (RIGHT_HALF.test(code) ? right : left)),
      gamepads: new Map([...held.gamepads].filter(([index]) => seat.devices.includes(index))),
      ...(join && { join }),
    };
  }
}
