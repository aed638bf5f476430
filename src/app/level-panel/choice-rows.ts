// The rows for a map's layers and classes. Each shows what holds now, and why.
import { button, el } from '../../dom/elements.js';
import { classesOf } from '../../levels/guess/class-key.js';
import type { Guesses } from '../../levels/guess/guess.js';
import type { Proposal } from '../../levels/guess/propose-acts.js';
import { layerKeys, type MapChoices } from '../../scene/map-choices.js';
import type { SceneMap } from '../../scene/map.js';
import type { App } from '../app.js';
import { type ActChoice, attempt, choose, chooseForClass, chooseForKind, chooseForLayer } from './choices.js';

/** What the rows show. */
export type Findings = { map: SceneMap; choices: MapChoices; guesses: Guesses; proposals: Proposal[] };

const SOLID_TITLES = { solid: 'Solid', 'one-way': 'One-way', none: 'Not solid' };
const SHOW_TITLES = { shown: 'Shown', hidden: 'Hidden', front: 'In front' };
const ACT_TITLES: Record<ActChoice | '', string> = {
  '': 'As it is',
  pickup: 'Pickup',
  hazard: 'Hazard',
  checkpoint: 'Checkpoint',
  goal: 'Goal',
  key: 'Key',
  door: 'Door',
  ladder: 'Ladder',
  spring: 'Spring',
  breakable: 'Breakable',
  target: 'Target',
  water: 'Water',
  conveyor: 'Conveyor',
  switch: 'Switch',
  bomb: 'Bomb',
  moving: 'Moving platform',
  enemy: 'Enemy',
  none: 'Nothing',
};
/** A map whose every object has a name of its own would otherwise fill the panel with thousands of lists. */
const MOST_CLASSES = 300;

type List<Value extends string> = {
  label: string;
  titles: Record<Value, string>;
  chosen: Value | undefined;
  guessed: Value;
  set(value: Value): void;
};

function listOf<Value extends string>(app: App, list: List<Value>): HTMLElement {
  const { label, titles, chosen, guessed } = list;
  const options = Object.entries<string>(titles).map(([value, title]) => el('option', { value }, title));
  const select = el(
    'select',
    { 'aria-label': label, title: label, class: chosen && 'fb-chosen' },
    ...options,
  );
  select.value = chosen ?? guessed;
  select.addEventListener('change', () => {
    if (!attempt(app, () => list.set(select.value as Value))) select.value = chosen ?? guessed;
  });
  return select;
}

function actReason(proposal: Proposal | undefined, chosen: ActChoice | undefined): string | undefined {
  if (!proposal) return undefined;
  if (!chosen) return `Perhaps “${ACT_TITLES[proposal.acts]}”: ${proposal.reason}`;
  return chosen === proposal.acts ? `Proposed: ${proposal.reason}` : undefined;
}

/** The acts that hold now, in one line, since their rows may be far down. */
export function actsLine({ layers = {}, classes = {} }: MapChoices): string {
  const chosen = [
    ...Object.entries(layers).map(([name, { acts }]) => [name, acts] as const),
    ...Object.entries(classes),
  ];
  return chosen
    .flatMap(([name, acts]) => (acts ? `${name} as ${ACT_TITLES[acts].toLowerCase()}` : []))
    .join(', ');
}

function proposalsByName(proposals: Proposal[], kind: Proposal['of']): Map<string, Proposal> {
  return new Map(proposals.filter(({ of }) => of === kind).map((one) => [one.name, one]));
}

function reasonLines(...reasons: (string | false | undefined)[]): HTMLElement[] {
  return reasons.flatMap((reason) => (reason ? [el('small', {}, reason)] : []));
}

/** Which of an LDtk project's levels are open. */
export function partRow(app: App, { parts, choices }: SceneMap): HTMLElement | undefined {
  if (!parts) return undefined;
  const title = el('b', {}, 'Levels');
  const source = app.opener.level?.source;
  if (source?.kind !== 'map' || !source.path)
    return el('div', 'fb-choice', title, ...reasonLines(`${parts.open}. Open the project again for others.`));
  const list = listOf(app, {
    label: 'The levels that are open',
    titles: Object.fromEntries(parts.names.map((name) => [name, name])),
    chosen: choices?.part && parts.open,
    guessed: parts.open,
    set: (part) => choose(app, { part }),
  });
  return el('div', 'fb-choice', title, list);
}

/** The top layer comes first, as in the map's editor. */
export function layerRows(app: App, { map, choices, guesses, proposals }: Findings): HTMLElement[] {
  const proposed = proposalsByName(proposals, 'layer');
  const rows = layerKeys(map.layers).map((key, at) => {
    const name = key || 'Unnamed';
    const chosen = choices.layers?.[key] ?? {};
    const { solid, show } = guesses.layers[at];
    const isImage = map.layers[at].type === 'image';
    const lists = [
      !isImage &&
        listOf(app, {
          label: `${name}: solid`,
          titles: SOLID_TITLES,
          chosen: chosen.solid,
          guessed: solid.value,
          set: (value) => chooseForLayer(app, key, { solid: value }),
        }),
      listOf(app, {
        label: `${name}: drawn`,
        titles: SHOW_TITLES,
        chosen: chosen.show,
        guessed: show.value,
        set: (value) => chooseForLayer(app, key, { show: value }),
      }),
      !isImage &&
        listOf<ActChoice | ''>(app, {
          label: `${name}: acts as`,
          titles: ACT_TITLES,
          chosen: chosen.acts,
          guessed: '',
          set: (value) => chooseForLayer(app, key, { acts: value || undefined }),
        }),
    ];
    const guessAgain = (): void =>
      void attempt(app, () => chooseForLayer(app, key, { solid: undefined, show: undefined }));
    const tip = `Go back to the guesses for ${name}`;
    const reset =
      (chosen.solid ?? chosen.show) && button('Reset', guessAgain, { title: tip, 'aria-label': tip });
    const reasons = reasonLines(
      !chosen.solid && solid.reason && `${SOLID_TITLES[solid.value]}: ${solid.reason}`,
      !chosen.show && show.value !== 'shown' && show.reason && `${SHOW_TITLES[show.value]}: ${show.reason}`,
      actReason(proposed.get(key), chosen.acts),
    );
    const head = el('div', 'fb-choice-head', el('b', {}, name), reset);
    return el('div', 'fb-choice', head, el('div', 'fb-choice-lists', ...lists), ...reasons);
  });
  return rows.reverse();
}

/** Those that act as something come first. */
export function classRows(app: App, { map, choices, guesses, proposals }: Findings): HTMLElement[] {
  const proposed = proposalsByName(proposals, 'class');
  const chosen = new Map(Object.entries(choices.classes ?? {}));
  const enemies = new Map(guesses.enemies.map(({ value, reason }) => [value.class || value.name, reason]));
  const rankOf = (name: string): number => (proposed.has(name) || enemies.has(name) ? 0 : 1);
  const classes = [...classesOf(map)].sort(([a], [b]) => rankOf(a) - rankOf(b));
  const listed = classes.filter(([name], at) => at < MOST_CLASSES || chosen.has(name));
  const rows = listed.map(([name, count]) => {
    const list = listOf<ActChoice | ''>(app, {
      label: `Class ${name}: acts as`,
      titles: ACT_TITLES,
      chosen: chosen.get(name),
      guessed: '',
      set: (value) => chooseForClass(app, name, value || undefined),
    });
    const title = el('b', {}, name, el('small', {}, count ? ` × ${count}` : ' tiles'));
    const reasons = reasonLines(
      actReason(proposed.get(name), chosen.get(name)),
      !chosen.has(name) && enemies.has(name) && `Enemy: ${enemies.get(name)}`,
    );
    return el('div', 'fb-choice', el('div', 'fb-choice-head', title, list), ...reasons);
  });
  const rest = classes.length - listed.length;
  return rest
    ? [...rows, el('p', {}, `${rest} more can be chosen in the level file, or by their layer.`)]
    : rows;
}

/** The kinds that were clicked on the map. */
export function kindRows(app: App, { kinds = {} }: MapChoices): HTMLElement[] {
  return Object.entries(kinds).map(([name, choice]) => {
    const tip = `Go back to the guess for ${name}`;
    const guessAgain = (): void => void attempt(app, () => chooseForKind(app, name, undefined));
    const title = el('b', {}, name, el('small', {}, ` is ${choice}`));
    const reset = button('Reset', guessAgain, { title: tip, 'aria-label': tip });
    return el('div', 'fb-choice', el('div', 'fb-choice-head', title, reset));
  });
}
