// Every camera setting as a row of the panel.
import type { CameraSettings, FollowSettings, Room } from '../../camera/options.js';
import type { Rect } from '../../math/rect.js';
import type { Field, Section } from '../../ui/form.js';
import { asLength, inPixels, marginOf, SIDES, sidesOf, spanOf, withSide } from './margins.js';
import type { Tuner } from './tuner.js';

type KeysOf<T> = {
  [Key in keyof CameraSettings]: CameraSettings[Key] extends T ? Key : never;
}[keyof CameraSettings];

type RowMakers = {
  read: () => CameraSettings;
  write: (change: Partial<CameraSettings>) => void;
  number: (key: KeysOf<number>, label: string, range: Field['range'], tip: string) => Field<number>;
  flag: (key: KeysOf<boolean>, label: string, tip: string) => Field<boolean>;
  axes: (key: 'halfLife' | 'lookAhead', label: string, tip: string) => Field<number>[];
};

/** Makes rows that edit the whole camera, or with a room's index that room's own settings. */
function rowMakers(tuner: Tuner, room: number): RowMakers {
  const read = (): CameraSettings => {
    const settings = tuner.settings();
    return { ...settings, ...settings.rooms[room]?.settings };
  };
  const write = (change: Partial<CameraSettings>): void => tuner.tune(change, room);
  return {
    read,
    write,
    number: (key, label, range, tip) => ({
      label,
      tip,
      range,
      get: () => read()[key],
      set: (value) => write({ [key]: value }),
    }),
    flag: (key, label, tip) => ({
      label,
      tip,
      get: () => read()[key],
      set: (value) => write({ [key]: value }),
    }),
    axes(key, label, tip): Field<number>[] {
      const both = (value = read()[key]): { x: number; y: number } =>
        typeof value === 'number' ? { x: value, y: value } : value;
      return (['x', 'y'] as const).map((axis) => ({
        label: `${label} ${axis} (s)`,
        tip,
        range: [0, 1, 0.01],
        get: () => both()[axis],
        set(value): void {
          const next = { ...both(), [axis]: value };
          write({ [key]: next.x === next.y ? value : next });
        },
      }));
    },
  };
}

export function usesPercent(margin: FollowSettings['margin']): boolean {
  return typeof sidesOf(margin).left === 'string';
}

function marginRows(tuner: Tuner, room: number): Field[] {
  const { read, write } = rowMakers(tuner, room);
  const span = (side: (typeof SIDES)[number]): number => spanOf(side, tuner.viewport());
  const percent = usesPercent(read().margin);
  const unit: Field<string> = {
    label: 'Margins in',
    choices: { px: 'screen pixels', '%': '% of the view' },
    get: () => (percent ? '%' : 'px'),
    set(value): void {
      const sides = sidesOf(read().margin);
      for (const side of SIDES)
        sides[side] = asLength(inPixels(sides[side], span(side)), span(side), value === '%');
      write({ margin: marginOf(sides) });
    },
  };
  const rows = SIDES.map((side): Field<number> => ({
    label: `Margin ${side} (${percent ? '%' : 'px'})`,
    tip: 'From the edge of the view to the inner boundary. In the sandbox you can also drag the edge',
    range: percent ? [0, 100, 0.5] : [0, 1000, 1],
    get(): number {
      const own = sidesOf(read().margin)[side];
      const isInUnit = (typeof own === 'string') === percent;
      return parseFloat(String(isInUnit ? own : asLength(inPixels(own, span(side)), span(side), percent)));
    },
    set: (value) =>
      write({
        margin: withSide(tuner.ownMargin?.(room) ?? read().margin, side, percent ? `${value}%` : value),
      }),
  }));
  return [unit, ...rows];
}

/** The sections that a room can have for itself. */
function followSections(tuner: Tuner, room: number): Section[] {
  const { read, write, number, flag, axes } = rowMakers(tuner, room);
  const whole = room < 0;
  const mode: Field<FollowSettings['mode']> = {
    label: 'Mode',
    choices: { 'inner-boundary': 'Inner boundary', centered: 'Centered' },
    get: () => read().mode,
    set: (value) => write({ mode: value }),
  };
  return [
    {
      title: 'Follow',
      open: true,
      rows: [
        mode,
        ...axes('halfLife', 'Half-life', 'Seconds in which half the gap to the target closes. 0 is rigid'),
        number(
          'keepOnScreen',
          'Keep on screen',
          [0, 0.5, 0.01],
          'The share of the view at each edge that the target never enters',
        ),
        number(
          'softBounds',
          'Soft stops (px)',
          [0, 400, 1],
          'How far before the bounds the view starts to brake',
        ),
      ],
    },
    {
      title: 'Inner boundary',
      rows: [
        ...marginRows(tuner, room),
        flag('useExtent', 'Test the body’s edge', 'Otherwise its centre is tested'),
        number(
          'recenter',
          'Drift to middle (s)',
          [0, 5, 0.05],
          'The half-life of a drift back to the middle. 0 is none',
        ),
      ],
    },
    {
      title: 'Look ahead',
      rows: [
        ...axes('lookAhead', 'By speed', 'Seconds of the target’s travel to look ahead by'),
        number(
          'aimAhead',
          'Towards the aim',
          [0, 0.9, 0.01],
          'The share of the way from the player to the pointer',
        ),
        number('lookAheadLimit', 'Limit (px)', [0, 600, 1], 'The most that look-ahead adds, on screen'),
        number(
          'calm',
          'Calm (s)',
          [0, 1, 0.01],
          'The half-life of the filter on look-ahead and automatic zoom',
        ),
      ],
    },
    {
      title: 'Zoom',
      rows: [
        number('zoom', 'Zoom', [0.1, 8, 0.01], 'Screen pixels for each world pixel'),
        whole && number('minZoom', 'Least', [0.001, undefined, 0.001], 'The furthest that it zooms out'),
        whole && number('maxZoom', 'Most', [0.001, undefined, 0.01], 'The furthest that it zooms in'),
        number('speedZoom', 'Out with speed', [0, 2, 0.01], 'At 1,000 px/s the view shows this share more'),
        number('groupPadding', 'Group padding (px)', [0, 300, 1], 'Kept free around a group of targets'),
      ],
    },
  ];
}

/** `view` is the part of the world that would become a room, and `room` the index of the present one or -1. */
export function roomRows(tuner: Tuner, view: () => Rect, room: () => number): Section['rows'] {
  const rooms = (): Room[] => tuner.settings().rooms;
  return [
    { label: 'Make the view a room', run: () => tuner.tune({ useRooms: true, rooms: [view(), ...rooms()] }) },
    room() >= 0 && {
      label: 'Remove this room',
      run: () => tuner.tune({ rooms: rooms().toSpliced(room(), 1) }),
    },
  ];
}

/** `room` is the index of the room that the rows edit, or -1 for the whole camera. */
export function cameraSections(tuner: Tuner, room: number, ofRooms: Section['rows']): Section[] {
  const { number, flag } = rowMakers(tuner, -1);
  const shake = { label: 'Try a shake', run: (): void => tuner.shake(14) };
  return [
    ...followSections(tuner, room),
    {
      title: 'Rooms and changes',
      rows: [
        flag('useRooms', 'Use rooms', 'While the target is in a room, the view keeps to it'),
        number(
          'roomSlack',
          'Doorway slack (px)',
          [0, 200, 1],
          'How far the target must leave a room before the camera does',
        ),
        number(
          'transition',
          'Transition (s)',
          [0, 2, 0.01],
          'How long a change of room, mode or target takes',
        ),
        number(
          'resumeAfter',
          'Resume after (s)',
          [0, 10, 0.1],
          'The pause after a manual pan. 0 waits for resume(), or the sandbox’s V key',
        ),
        ...ofRooms,
      ],
    },
    {
      title: 'Shake and pixels',
      rows: [
        number('shakeScale', 'Shake', [0, 3, 0.05], 'Multiplies every shake'),
        number('seed', 'Seed', [0, undefined, 1], 'Chooses the pattern of shakes'),
        shake,
        flag('pixelSnap', 'Snap to pixels', 'Rounds the drawing, never the following'),
      ],
    },
  ];
}
