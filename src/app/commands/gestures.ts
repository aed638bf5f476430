import { isTouchScreen } from '../../dom/media.js';
import { actsIn, canDash, forRulesOf } from '../../runtime/handling.js';
import type { Scene } from '../../scene/scene.js';
import { viewOf } from '../../scene/view.js';
import type { Tip } from '../../ui/tips.js';

/** The help sheet's sections on playing a scene. */
export function gesturesOf(scene: Scene): Record<string, Tip[]> {
  const ifDashing = <Item>(item: Item): [undefined, Item][] => (canDash(scene) ? [[undefined, item]] : []);
  const jump = viewOf(scene) === 'side' ? 'Jump' : 'Jump, over trees';
  const pad = forRulesOf(scene, [
    ['walk', 'left stick moves'],
    ['gun', 'right stick shoots'],
    ['jump', 'A jumps'],
    ...ifDashing('B dashes'),
  ]);
  const touch = forRulesOf<Tip>(scene, [
    ['walk', ['Stick', 'Move, or drive']],
    ['jump', ['Jump', jump]],
    ...ifDashing<Tip>(['Dash', 'Dash']),
    ['gun', ['Fire', 'Shoot. Drag from it to aim']],
    [undefined, ['Drag', 'Grab a prop, an enemy or the player, and let go to fling it']],
    [undefined, ['Two fingers', 'Look around, and pinch to zoom']],
  ]);
  const playing: Tip[] = [
    ...forRulesOf<Tip>(scene, [
      ['walk', ['W A S D', 'Move. The arrows work too']],
      ['jump', ['Space', jump]],
      ...ifDashing<Tip>(['Shift', 'Dash']),
      ['gun', ['Click', 'Shoot at the pointer']],
    ]),
    ['Drag', 'Grab a prop, and let go to fling it'],
    ['Right-drag', 'Grab enemies and the player. Or hold Shift'],
    ['Wheel', 'Zoom'],
    ['Middle-drag', 'Look around'],
    ['Drop a file', 'Open a map, a scene or a recording'],
    ['Gamepad', pad.join(', ').replace(/^./, (letter) => letter.toUpperCase())],
    ['Escape', 'From any button or field, back to the game'],
  ];
  const several = forRulesOf<Tip>(scene, [
    ['walk', ['Arrows', 'Move the second player']],
    ['jump', ['Enter', 'Jump']],
    ...ifDashing<Tip>(['Right Shift', 'Dash']),
    ['gun', ['/', 'Shoot. The first player has G']],
    [undefined, ['Backspace', 'Leave. A gamepad leaves by Select']],
  ]);
  return {
    ...(isTouchScreen() ? { Touch: touch, 'Keys and mouse': playing } : { Playing: playing }),
    ...(actsIn(scene).has('player') && { 'With a player added': several }),
  };
}
