// All of the Level panel that only a map from Tiled or LDtk has.
import { button, el, rootOf } from '../../dom/elements.js';
import { guessAbout, type Guesses } from '../../levels/guess/guess.js';
import { type Proposal, proposeActs } from '../../levels/guess/propose-acts.js';
import type { MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { App } from '../app.js';
import { actsLine, classRows, layerRows, partRow } from './choice-rows.js';
import { choicesOf, choose, discardChanges, forgetLeftovers, hasLeftovers } from './choices.js';
import { startPicker } from './start-picker.js';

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

export function mapSection(app: App): { root: HTMLElement; refresh(): void } {
  const root = el('div', 'fb-map-choices');
  const picker = startPicker(app);
  /** Of the choices, they depend only on the part that is open. */
  let proposals: Proposal[] | undefined;
  app.doc.opened.listen(() => (proposals = undefined));

  function contentOf(map: SceneMap): (HTMLElement | false | undefined)[] {
    const choices = choicesOf(app, map);
    const guesses = guessAbout(map, choices.view);
    proposals ??= proposeActs(map).reasons;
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
      el('div', 'fb-row', picker, choices.start && resetStart),
      el('div', 'fb-choice', ...reasonsOf(guesses, choices)),
      hasLeftovers(app, map) && forget,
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
    refresh(): void {
      const { map } = app.doc.scene;
      if (map === shown) return;
      if (map?.parts?.open !== shown?.parts?.open) proposals = undefined;
      shown = map;
      const { activeElement } = rootOf(root);
      const focused = root.contains(activeElement) && activeElement?.getAttribute('aria-label');
      root.replaceChildren(...(map ? contentOf(map).filter((part) => !!part) : []));
      if (focused) root.querySelector<HTMLElement>(`[aria-label="${CSS.escape(focused)}"]`)?.focus();
    },
  };
}
