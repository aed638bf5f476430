// All of the Level panel that only a map from Tiled or LDtk has.
import { button, el, rootOf } from '../../dom/elements.js';
import { guessAbout, type Guesses } from '../../levels/guess/guess.js';
import { type Proposal, proposeActs } from '../../levels/guess/propose-acts.js';
import { closeReadings } from '../../levels/guess/readings.js';
import type { MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { App } from '../app.js';
import { actsLine, classRows, kindRows, layerRows, partRow } from './choice-rows.js';
import { choicesOf, choose, discardChanges, forgetLeftovers, hasLeftovers } from './choices.js';
import { pickers } from './pickers.js';
import { readingCards } from './reading-cards.js';

function reasonsOf({ view, start, hero }: Guesses, choices: MapChoices): HTMLElement[] {
  const reasons = [
    ['View', choices.view ? 'your choice' : view.reason],
    ['Start', choices.start ? `your choice, at ${choices.start.x}, ${choices.start.y}` : start.reason],
    ['Size', hero.reason],
    ['Acts', actsLine(choices)],
  ];
  return reasons
    .filter(([, reason]) => reason)
    .map(([what, reason]) => el('small', {}, `${what}: ${reason}`));
}

export function mapSection(app: App): { root: HTMLElement; readings: HTMLElement; refresh(): void } {
  const root = el('div', 'fb-map-choices');
  const readings = el('div', { class: 'fb-map-choices', hidden: true });
  const pickerButtons = pickers(app);
  /** Of the choices, these depend only on the part that is open. */
  let ofPart: { proposals: Proposal[]; cards?: ReturnType<typeof readingCards> } | undefined;
  app.doc.opened.listen(() => (ofPart = undefined));

  function judge(map: SceneMap): NonNullable<typeof ofPart> {
    const close = app.doc.builtIn ? [] : closeReadings(map);
    const cards = close.length ? readingCards(app, map, close) : undefined;
    readings.replaceChildren(cards?.root ?? '');
    return { proposals: proposeActs(map).reasons, cards };
  }

  function contentOf(map: SceneMap): (HTMLElement | false | undefined)[] {
    const choices = choicesOf(app, map);
    const guesses = guessAbout(map, choices.view);
    const { proposals, cards } = (ofPart ??= judge(map));
    cards?.refresh();
    const findings = { map, choices, guesses, proposals };
    const classes = classRows(app, findings);
    const resetStart = button('Reset the start', () => choose(app, { start: undefined }), {
      title: 'Go back to the start that was guessed',
    });
    const forget = button('Forget what no longer applies', () => forgetLeftovers(app, map), {
      title: 'Drop the choices and changes for things that the map has lost',
    });
    const discard = button('Discard my changes', () => discardChanges(app, map), {
      title: 'Go back to the map as it first opens, without your choices, tuning and edits',
    });
    return [
      partRow(app, map),
      el('div', 'fb-row', ...pickerButtons, choices.start && resetStart),
      el('div', 'fb-choice', ...reasonsOf(guesses, choices)),
      hasLeftovers(app, map) && forget,
      choices.kinds && el('h3', {}, 'Picked on the map'),
      ...kindRows(app, choices),
      el('h3', {}, 'Layers: solid, drawn, acts as'),
      ...layerRows(app, findings),
      classes.length > 0 && el('h3', {}, 'Classes: acts as'),
      ...classes,
      discard,
    ];
  }

  let shown: SceneMap | undefined;
  return {
    root,
    readings,
    refresh(): void {
      const { map } = app.doc.scene;
      if (map === shown) return;
      if (map?.parts?.open !== shown?.parts?.open) ofPart = undefined;
      shown = map;
      const { activeElement } = rootOf(root);
      const focused = root.contains(activeElement) && activeElement?.getAttribute('aria-label');
      root.replaceChildren(...(map ? contentOf(map).filter((part) => !!part) : []));
      readings.hidden = !map || !ofPart?.cards;
      if (focused) root.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
    },
  };
}
