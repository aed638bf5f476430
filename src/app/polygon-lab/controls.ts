import { button, el, setAttribute, setText } from '../../dom/elements.js';
import { verdictColor } from './colors.js';
import type { Tool } from './handles.js';
import type { PolygonLab } from './lab.js';
import { NAMES, type Which } from './outline.js';
import type { Slot } from './pair-store.js';
import { PRESETS } from './presets.js';
import { answerOf, exactDetail, hintFor, savedTitle, shortcutDetail } from './wording.js';

type LabActions = { refit(): void; focus(): void; drop(): void; saved(): Slot[] };
/** The bars above and below the canvas. */
type LabControls = { head: HTMLElement; foot: HTMLElement; refresh(): void };
type Part = { root: HTMLElement; refresh(): void };

function toolButtons(lab: PolygonLab, actions: LabActions): Part[] {
  const toggle = (text: string, title: string, run: () => void, isOn: () => boolean): Part => {
    const root = button(text, run, { title });
    root.addEventListener('click', () => actions.focus());
    return { root, refresh: () => setAttribute(root, 'aria-pressed', String(isOn())) };
  };
  const use = (tool: Tool, text: string, title: string): Part =>
    toggle(
      text,
      title,
      () => lab.use(tool),
      () => !lab.sketch && lab.tool === tool,
    );
  const draw = (which: Which): Part =>
    toggle(
      `Draw ${NAMES[which]}`,
      `Draw a new outline in place of ${NAMES[which]}`,
      () => lab.startSketch(which),
      () => lab.sketch?.which === which,
    );
  return [
    use('move', 'Move', 'Move and turn the outlines'),
    use('corners', 'Corners', 'Drag and add corners'),
    use('remove', 'Remove', 'Remove corners'),
    draw(0),
    draw(1),
  ];
}

/** The presets, and after them the pairs that other tabs have saved. */
function presetMenu(lab: PolygonLab, actions: LabActions): Part {
  const options = PRESETS.map(({ title }, at) => el('option', { value: at }, title));
  const own = el('option', { value: -1, hidden: true }, 'Your own pair');
  const group = el('optgroup', { label: 'Saved pairs', hidden: true });
  const root = el(
    'select',
    { class: 'fb-select', 'aria-label': 'Preset', title: 'Preset' },
    own,
    ...options,
    group,
  );
  let listed: Slot[] | undefined;
  let saved: Slot[] = [];
  let shown: number | undefined;
  root.addEventListener('change', () => {
    lab.load([...PRESETS, ...saved][Number(root.value)].pair);
    shown = undefined;
    actions.refit();
  });
  const refresh = (): void => {
    if (listed !== actions.saved()) {
      listed = actions.saved();
      saved = listed.filter((slot) => !PRESETS.some(({ pair }) => pair === slot.pair));
      group.replaceChildren(
        ...saved.map((slot, at) => el('option', { value: PRESETS.length + at }, savedTitle(slot))),
      );
      group.hidden = !saved.length;
      shown = undefined;
    }
    const at = PRESETS.findIndex(({ pair }) => pair === lab.pair);
    if (shown !== at) root.value = String((shown = at));
  };
  return { root, refresh };
}

function verdictCard(title: string, overlap: () => boolean | undefined, detail: () => string): Part {
  const answer = el('strong', { 'aria-live': 'polite' });
  const more = el('small');
  const attributes = { class: 'fb-verdict', role: 'group', 'aria-label': title };
  const root = el('div', attributes, el('span', {}, title), answer, more);
  const refresh = (): void => {
    root.style.setProperty('--fb-verdict', verdictColor(overlap()));
    setText(answer, answerOf(overlap()));
    setText(more, detail());
  };
  return { root, refresh };
}

export function labControls(lab: PolygonLab, actions: LabActions): LabControls {
  const tools = toolButtons(lab, actions);
  const presets = presetMenu(lab, actions);
  const cards = [
    verdictCard(
      'Exact test',
      () => lab.verdict.exact,
      () => exactDetail(lab.verdict),
    ),
    verdictCard(
      'Corner shortcut',
      () => lab.verdict.shortcut,
      () => shortcutDetail(lab.verdict),
    ),
  ];
  const primary = { class: 'fb-plain fb-primary' };
  const drop = button('Drop into a world', () => actions.drop(), primary);
  const cancel = button('Cancel', () => lab.cancel());
  const finish = button('Finish', () => lab.finishSketch(), primary);
  const undo = button('Undo', () => lab.undo(), { title: 'Undo (Ctrl+Z)' });
  const redo = button('Redo', () => lab.redo(), { title: 'Redo (Ctrl+Shift+Z)' });
  for (const one of [undo, redo]) one.addEventListener('click', () => actions.focus());
  const hint = el('p');
  const toolbar = el('div', 'fb-polygon-tools', ...tools.map(({ root }) => root));
  return {
    head: el(
      'div',
      'fb-polygon-bar',
      toolbar,
      el('div', 'fb-polygon-actions', undo, redo, presets.root, cancel, finish, drop),
    ),
    foot: el('div', 'fb-polygon-bar', ...cards.map(({ root }) => root), hint),
    refresh(): void {
      for (const part of [...tools, presets, ...cards]) part.refresh();
      setText(hint, hintFor(lab));
      for (const one of [cancel, finish]) one.toggleAttribute('hidden', !lab.sketch);
      for (const one of [undo, redo, drop]) one.toggleAttribute('hidden', !!lab.sketch);
      undo.toggleAttribute('disabled', !lab.canUndo);
      redo.toggleAttribute('disabled', !lab.canRedo);
      drop.toggleAttribute('disabled', lab.verdict.exact === undefined);
      finish.toggleAttribute('disabled', !lab.canFinish);
    },
  };
}
