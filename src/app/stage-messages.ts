// What the stage says in words: hints, the debug legend, and the end of a game.
import { DEBUG_COLORS } from '../render/overlay/debug.js';
import { TICKS_PER_SECOND } from '../sim/tick.js';
import { huntingOf, playerOf } from '../rules/readings.js';
import { isSideView } from '../scene/view.js';
import { valueOf } from '../sim/snapshot.js';
import type { Command } from '../ui/command.js';
import { centerCard } from '../ui/dialog.js';
import { button, el, isTouchScreen } from '../ui/dom.js';
import { hintLine, type Tip } from '../ui/tips.js';
import type { Notices } from '../ui/notices.js';
import type { Shell } from '../ui/shell.js';
import { TOOLS } from './editing/tool-list.js';
import type { Game } from './game.js';

/** The hints give way to the game after this long in play. */
const HINT_TICKS = 25 * TICKS_PER_SECOND;

const KEY_POINTER_TIPS: Tip[] = [
  ['Arrows', 'point'],
  ['Enter', 'press; hold it to drag'],
  ['Q', 'put the pointer away'],
];

function tipsFor({ session, choosingTarget, director, hands, tool }: Game): Tip[] {
  const { now } = session.moment;
  if (choosingTarget) return [['Click', 'a body for the camera to follow']];
  if (!session.editing && (session.watching || !session.timeline.isLive)) {
    const state =
      session.seeking !== undefined
        ? 'Playing up to there…'
        : session.paused
          ? `Tick ${now.tick}`
          : 'Replaying';
    return [
      ['', state],
      ['P', session.paused ? 'watch' : 'pause'],
      ['Enter', 'resume from here'],
    ];
  }
  if (tool !== 'hand')
    return [...TOOLS[tool].tips, session.editing ? ['P', 'play'] : ['1', 'back to grabbing']];
  if (!director.camera.following && !hands.holds.size && director.followed.length)
    return [['V', 'back to the target']];
  if (session.paused)
    return [
      ['', 'Paused'],
      ['P', 'play'],
      ['.', 'step'],
    ];
  if (huntingOf(now) > HINT_TICKS) return [];
  const common: Tip[] = [
    ['C', 'camera'],
    ['?', 'help'],
  ];
  if (now.scene.joints.some(({ motor }) => motor?.keys === 'left-right'))
    common.unshift([isTouchScreen() ? 'Stick' : 'A D', 'drive']);
  if (!playerOf(now) || isTouchScreen())
    return [['Drag', 'anything, and let go to fling it'], ['Wheel', 'zoom'], ...common];
  return [
    ['Drag', 'fling a prop'],
    [isSideView(now.scene) ? 'A D' : 'WASD', huntingOf(now) < 0 ? 'move, and wake the enemies' : 'move'],
    ['Space', 'jump'],
    ['Click', 'shoot'],
    ...common,
  ];
}

export function addStageMessages(shell: Shell, game: Game, notices: Notices, keyPointer: Command): void {
  const legend = el('div', 'fb-card fb-legend');
  for (const [name, color] of Object.entries(DEBUG_COLORS))
    legend.appendChild(el('span', {}, `● ${name}`)).style.color = color;
  const restart = (): void => {
    game.reset();
    shell.stage.focus();
  };
  const death = centerCard(
    'They got you',
    isTouchScreen() ? 'Have another go.' : 'Press R to go again.',
    button('Restart', restart, { class: 'fb-plain fb-primary' }),
  );
  shell.messages.before(death);
  // A notice's button is about to go, and would take the focus with it.
  notices.root.addEventListener(
    'click',
    ({ target }) => target instanceof Element && target.closest('button') && shell.stage.focus(),
  );
  shell.messages.prepend(
    hintLine(shell, () => (keyPointer.isOn?.() ? KEY_POINTER_TIPS : tipsFor(game))),
    legend,
    notices.root,
  );
  shell.watch(() => {
    const { now } = game.session.moment;
    const player = playerOf(now);
    death.toggleAttribute(
      'hidden',
      game.session.editing ||
        !game.session.timeline.isLive ||
        game.session.watching ||
        !player ||
        valueOf(now, player.id, 'hp') > 0,
    );
    legend.toggleAttribute('hidden', !game.shows.debug);
  });
}
