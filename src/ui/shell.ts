import { addStyles, bringStylesTo, el } from '../dom/elements.js';
import styles from './shell.css?inline';

/** The frame of the app. Bars and panels lie beside the stage, never over it. */
export type Shell = {
  root: HTMLElement;
  bar: HTMLElement;
  rail: HTMLElement;
  stage: HTMLElement;
  /** The grid that holds the bars and the stage. The panel and the timeline join it. */
  frame: HTMLElement;
  /** The column of hints and notices at the top of the stage. */
  messages: HTMLElement;
  /** Aborts when the app is destroyed. */
  signal: AbortSignal;
  /** What to press for a key, on the user's own keyboard. */
  labelOfKey(key: string): string;
  /** Runs `refresh` now and after every frame, to keep a control in step with the state. */
  watch(refresh: () => void): void;
  refresh(): void;
};

export function createShell(parent: HTMLElement, signal: AbortSignal): Shell {
  bringStylesTo(parent, signal);
  addStyles(styles, signal);
  const label = 'The sandbox. Press ? for the controls';
  const stage = el('div', { class: 'fb-stage', tabindex: 0, role: 'application', 'aria-label': label });
  const bar = el('header', 'fb-bar');
  const rail = el('nav', { class: 'fb-rail', 'aria-label': 'Tools' });
  const frame = el('div', 'fb-frame', bar, rail, stage);
  const root = el('div', 'flingbox', frame);
  parent.append(root);
  signal.addEventListener('abort', () => root.remove());
  const watchers: (() => void)[] = [];
  return {
    root,
    frame,
    bar,
    rail,
    stage,
    messages: stage.appendChild(el('div', 'fb-corner fb-top')),
    signal,
    labelOfKey: (key) => key,
    watch(refresh: () => void): void {
      watchers.push(refresh);
      refresh();
    },
    refresh(): void {
      for (const refresh of watchers) refresh();
    },
  };
}
