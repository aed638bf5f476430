import { expect, test } from 'vitest';
import { Pace } from '../../src/app/stage/pace.js';
import { KeyLayout } from '../../src/runtime/controls/key-layout.js';
import { padOf } from '../../src/runtime/pads/gamepad.js';
import { Calibration } from '../../src/runtime/pads/calibration.js';
import { keyNameOf } from '../../src/ui/command.js';

test.each([
  ['QWERTY', 'wasd', 'WASD', []],
  ['AZERTY', 'zqsd', 'ZQSD', ['Shift+Q']],
  ['Dvorak', ',aoe', ',AOE', ['Shift+E', 'Shift+,']],
  ['Colemak', 'wars', 'WARS', ['Shift+R']],
  ['Russian', 'цфыв', 'WASD', []],
])('on %s, hints name the keys that the user has', async (_, letters, move, shifted) => {
  const map = new Map([...'WASD'].map((place, at) => [`Key${place}`, letters[at]]));
  const layout = new KeyLayout();
  await layout.ask({ keyboard: { getLayoutMap: async () => map } });
  expect(layout.labelOf('WASD')).toBe(move);
  const labels = ['Q', 'E', 'R', ',', 'Ctrl+Z'].map((key) => layout.labelOf(key));
  expect(labels.filter((label) => label.startsWith('Shift'))).toEqual(shifted);
});

test('digits go by place, signs by what is typed, and Dvorak’s comma survives Shift', () => {
  const presses = [
    ['&', 'Digit1'],
    ['é', 'Digit2'],
    ['-', 'Digit6'],
    ['6', 'Digit6'],
    ['<', 'KeyW'],
  ];
  expect(presses.map(([key, code]) => keyNameOf({ key, code }))).toEqual(['1', '2', '-', '6', ',']);
});

/** Returns a function that reads one gamepad at a time in seconds. */
function gamepad(mapping) {
  const calibration = new Calibration();
  return (time, axes, down = []) => {
    const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) }));
    return padOf({ index: 0, id: 'pad', mapping, axes, buttons }, calibration, time * 1000);
  };
}
const IDLE = { jump: false, fire: false };

test('an unknown gamepad’s pedals and switches play nothing, also once they have been used', () => {
  const read = gamepad('');
  expect(read(0, [0, -1, -1, -1], [0, 2, 14])).toEqual(IDLE);
  for (const [time, pedal] of [
    [1, 0],
    [1.05, 1],
    [2, 0],
    [2.05, -1],
  ])
    read(time, [0, pedal], [0, 2, 14]);
  expect(read(3, [0, -1], [0, 2, 14])).toEqual(IDLE);
});

test('an unknown gamepad’s stick works, but not for ever in one place; a standard one’s does', () => {
  const [read, standard] = [gamepad(''), gamepad('standard')];
  read(0, [0, 0]);
  expect(read(1, [1, 0], [0])).toEqual({ move: { x: 1, y: 0 }, jump: true, fire: false });
  expect(read(12, [1, 0])).toEqual(IDLE);
  for (const time of [13, 14]) read(time, [0, 0]);
  expect(read(15, [1, 0]).move).toEqual({ x: 1, y: 0 });
  for (const time of [0, 60]) expect(standard(time, [1, 0]).move).toEqual({ x: 1, y: 0 });
});

test('a scene is called heavy only while its own ticks keep slowing it', () => {
  const heavy = { ticks: 20, dropped: 20, time: 500 };
  const busyMachine = { ticks: 20, dropped: 20, time: 40 };
  const stopped = { ticks: 0, dropped: 0, time: 0 };
  const after = (...periods) => {
    const pace = new Pace();
    for (const work of periods) pace.measure(work, 1);
    return pace.slowedTo;
  };
  expect(after(heavy, heavy, heavy)).toBe(0.5);
  expect(after(heavy, heavy)).toBeUndefined();
  expect(after(busyMachine, busyMachine, busyMachine)).toBeUndefined();
  expect(after(heavy, heavy, heavy, stopped)).toBeUndefined();
});

test('the push or the press that makes an unknown gamepad appear counts', () => {
  expect(gamepad('')(0, [1, 0, -1, -1]).move).toEqual({ x: 1, y: 0 });
  expect(gamepad('')(0, [0, 0], [0]).jump).toBe(true);
});
