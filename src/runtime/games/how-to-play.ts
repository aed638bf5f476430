import { isTouchScreen } from '../../dom/media.js';
import { isKeyDriven } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import type { Action } from '../controls/actions.js';
import { actsIn, canDash, forRulesOf, hasClimbing, isSlingshotGame } from '../handling.js';
import type { GameParts } from '../runtime.js';

/** What can be done, and how on each device. An empty text means not at all. */
type Control = [does: string, keys: string, touch: string, gamepad: string];

const BUTTON_NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT'];

function controlOf({ name, keys, touch, buttons }: Action): Control {
  const keyNames = keys.map((code) => code.replace(/^(Key|Digit|Arrow)|(?<=Shift)\w+/g, ''));
  return [
    name.replace(/^./, (letter) => letter.toUpperCase()),
    [...new Set(keyNames)].join(' or '),
    touch ? `The ${touch} button` : '',
    buttons.map((at) => BUTTON_NAMES.at(at) ?? `Button ${at}`).join(' or '),
  ];
}

function controlsOf(scene: Scene, { move, grab }: GameParts, players = 1): Control[] {
  const steering = [players > 1 ? 'WASD' : 'Arrows or WASD', 'The stick', 'Left stick'] as const;
  if (actsIn(scene).has('player'))
    return forRulesOf<Control>(scene, [
      ['walk', [hasClimbing(scene) ? 'Move and climb' : 'Move', ...steering]],
      ['jump', ['Jump', 'Space', 'The Jump button', 'A']],
      ['gun', ['Shoot', 'Click', 'The Fire button', 'Right stick']],
    ]);
  const pull = 'Drag back, and let go';
  const hand: Control = isSlingshotGame(scene)
    ? ['Shoot', pull, pull, 'Left stick, then A']
    : ['Fling', 'Drag a thing', 'Drag a thing', ''];
  const drive: Control[] = move || scene.joints.some(isKeyDriven) ? [[move || 'Drive', ...steering]] : [];
  return grab === false ? drive : [...drive, hand];
}

/** A game's own action takes the place of the stock dash, or of its key or button. */
function dashOf(scene: Scene, actions: readonly Action[]): Control[] {
  if (!canDash(scene) || actions.some(({ name }) => name === 'dash')) return [];
  const button = [1, 3].find((at) => !actions.some(({ buttons }) => buttons.includes(at)));
  const hasKey = !actions.some(({ keys }) => keys.includes('ShiftLeft'));
  return [['Dash', hasKey ? 'Shift' : '', 'The Dash button', button ? BUTTON_NAMES[button] : '']];
}

function sharingOf(scene: Scene, players: number): Control[] {
  if (!actsIn(scene).has('player')) return [];
  const keys = forRulesOf(scene, [
    ['walk', 'Arrows'],
    ['jump', 'Enter to jump'],
    ['gun', '/ to shoot'],
  ]);
  const second: Control = ['Player 2', keys.join(', '), '', ''];
  return players > 1 ? [second] : [['Join', 'Enter, for a second player', '', 'Select, or Enter']];
}

/** Pairs of what can be done and how, for the device at hand. `players` is their number, where more can join. */
export function howToPlay(
  scene: Scene,
  actions: readonly Action[],
  hasGamepad: boolean,
  players: number | undefined,
  parts: GameParts,
): string[][] {
  const isFree = (code: string): boolean => !actions.some(({ keys }) => keys.includes(code));
  const controls: Control[] = [
    ...controlsOf(scene, parts, players),
    ...dashOf(scene, actions),
    ...actions.map(controlOf),
    ...(players ? sharingOf(scene, players) : []),
    ['Pause', isFree('KeyP') ? 'P or Esc' : 'Esc', '', 'Start'],
    ['Restart', isFree('KeyR') ? 'R' : '', '', ''],
  ];
  return controls
    .map(([does, keys, touch, gamepad]) => [
      does,
      (hasGamepad && gamepad) || (isTouchScreen() ? touch : keys),
    ])
    .filter(([, how]) => how);
}
