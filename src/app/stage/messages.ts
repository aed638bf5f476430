// What the stage says in words: hints and the debug legend.
import { el } from '../../dom/elements.js';
import { isTouchScreen } from '../../dom/media.js';
import { DEBUG_COLORS } from '../../render/overlay/debug.js';
import {
  actsIn,
  canDash,
  forRulesOf,
  handlingOf,
  hasClimbing,
  isSlingshotGame,
} from '../../runtime/handling.js';
import type { Session } from '../../runtime/session.js';
import { outcomeOf } from '../../rules/readings.js';
import type { Snapshot } from '../../rules/snapshot.js';
import { hasRule } from '../../scene/parts.js';
import type { Scene } from '../../scene/scene.js';
import { TICKS_PER_SECOND } from '../../sim/tick.js';
import type { Command } from '../../ui/command.js';
import { hintLine, type Tip } from '../../ui/tips.js';
import type { App } from '../app.js';
import { TOOLS } from '../editing/tool-list.js';
import { wayBack } from './way-back.js';

/** The hints give way to the game after this long in play. */
const HINT_TICKS = 25 * TICKS_PER_SECOND;

const FOR_PLAYERS = ['pickup', 'hazard', 'key', 'checkpoint', 'ladder'] as const;

const FLINGING_TIP: Tip = ['Drag', 'fling a prop'];
const CLIMBING_TIP: Tip = ['W S', 'climb'];
const SLINGSHOT_TIPS: Tip[] = [
  ['Drag', 'a shot back. Break every target'],
  ['R', 'start again'],
];
const KEY_POINTER_TIPS: Tip[] = [
  ['Arrows', 'point'],
  ['Enter', 'press; hold it to drag'],
  ['Q', 'put the pointer away'],
];

function replayState({ goal, isPaused, moment }: Session): string {
  if (goal !== undefined) return 'Playing up to there…';
  return isPaused ? `Tick ${moment.now.tick}` : 'Replaying';
}

function lacksPlayer(scene: Scene): boolean {
  const acts = actsIn(scene);
  return !acts.has('player') && FOR_PLAYERS.some((act) => acts.has(act));
}

/** Short, since a phone has room for one line. */
function touchTips(scene: Scene, flinging: Tip[]): Tip[] {
  const hasGoal = actsIn(scene).has('goal');
  const buttons = [...forRulesOf(scene, [['jump', 'jump']]), ...(canDash(scene) ? ['dash'] : [])];
  return [
    ...(hasGoal ? [] : flinging),
    ...forRulesOf<Tip>(scene, [['walk', ['Stick', hasGoal ? 'move, and reach the goal' : 'move']]]),
    ...(buttons.length ? [['Button', buttons.join(', ')] as const] : []),
  ];
}

function keyTips({ scene, hunting }: Snapshot): Tip[] {
  return [
    ...forRulesOf<Tip>(scene, [
      ['walk', [handlingOf(scene).moveKeys, hunting < 0 ? 'move, and wake the enemies' : 'move']],
      ['jump', ['Space', 'jump']],
    ]),
    ...(canDash(scene) ? [['Shift', 'dash'] as const] : []),
    ...(hasClimbing(scene) && hasRule(scene, 'walk') ? [CLIMBING_TIP] : []),
    ...forRulesOf<Tip>(scene, [['gun', ['Click', 'shoot']]]),
  ];
}

/** For a player who has no device yet. */
function joiningTips(scene: Scene, slot: number, hasKeys: boolean): Tip[] {
  const keys = forRulesOf<Tip>(scene, [
    ['walk', ['Arrows', 'move']],
    ['jump', ['Enter', 'jump']],
    ['gun', ['/', 'shoot']],
  ]);
  const dash: Tip[] = canDash(scene) ? [['Right Shift', 'dash']] : [];
  if (!hasKeys || isTouchScreen()) return [['', `Player ${slot + 1}: press a button on a gamepad`]];
  return [['', `Player ${slot + 1}:`], ...keys, ...dash, ['', 'or press a button on a gamepad']];
}

function tipsFor(app: App): Tip[] {
  const { runtime, targetPicker } = app;
  const { tool } = app.toolbox;
  const { session, controls } = runtime;
  const { now } = session.moment;
  if (targetPicker.isWaiting) return [['Click', 'a body for the camera to follow']];
  // The card at the end of a recording takes the hints' place.
  if (session.isWatching && session.run.isLive && outcomeOf(now)) return [];
  if (session.isReplaying) {
    return [
      ['', replayState(session)],
      ['P', session.isPaused ? 'watch' : 'pause'],
      ['Enter', 'resume from here'],
    ];
  }
  if (tool === 'sling' && isSlingshotGame(session.scene)) return SLINGSHOT_TIPS;
  if (tool !== 'hand')
    return [...TOOLS[tool].tips, session.isEditing ? ['P', 'play'] : ['1', 'back to grabbing']];
  const waiting = session.isLive && session.players.length > 1 && controls.seats?.waiting;
  if (waiting) return joiningTips(now.scene, waiting.slot, waiting.hasKeys);
  const back = !controls.pointerInput.holds.length && wayBack(app);
  const backTips: Tip[] = back ? [['V', back.text]] : [];
  if (back && (session.players.length || !runtime.rig.camera.following))
    return now.hunting < 0 ? [FLINGING_TIP, ...backTips] : backTips;
  if (session.isPaused)
    return [
      ['', 'Paused'],
      ['P', 'play'],
      ['.', 'step'],
    ];
  if (lacksPlayer(session.scene)) return [['', 'This game has no player yet. Press Edit, and place one']];
  if (now.hunting > HINT_TICKS) return backTips;
  const common: Tip[] = [...backTips, ['C', 'camera'], ['?', 'help']];
  if (now.scene.joints.some(({ motor }) => motor?.keys === 'left-right'))
    common.unshift([isTouchScreen() ? 'Stick' : 'A D', 'drive']);
  if (!session.players.length)
    return [['Drag', 'anything, and let go to fling it'], ['Wheel', 'zoom'], ...common];
  const hasProp = now.cast.some((one) => one.kind === 'prop' && controls.pointerInput.canGrab(one));
  const flinging = hasProp ? [FLINGING_TIP] : [];
  if (isTouchScreen()) return touchTips(now.scene, flinging);
  return [...flinging, ...keyTips(now), ...common];
}

export function addStageMessages(app: App, keyPointer: Command): void {
  const { shell, notices } = app;
  const legend = el('div', 'fb-card fb-legend');
  for (const [name, color] of Object.entries(DEBUG_COLORS))
    legend.appendChild(el('span', {}, `● ${name}`)).style.color = color;
  // A notice's button is about to go, and would take the focus with it.
  notices.root.addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('button') && shell.stage.focus(),
  );
  shell.messages.prepend(
    hintLine(shell, () => (keyPointer.isOn?.() ? KEY_POINTER_TIPS : tipsFor(app))),
    legend,
    notices.root,
  );
  shell.watch(() => {
    legend.toggleAttribute('hidden', !app.shows.debug);
  });
}
