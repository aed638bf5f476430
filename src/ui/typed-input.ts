// The box of a form's row in which a number, a name or a colour is typed.
import { el } from '../dom/elements.js';
import { isSaveKey } from '../dom/keys.js';
import { FlingboxError } from '../error.js';
import { clamp } from '../math/point.js';

type Value = number | boolean | string;
type Source = {
  get(): Value;
  isMixed?(): boolean;
  set(value: Value, done: boolean): void;
  range?: [number | undefined, number | undefined, number];
  keepsRefused?: boolean;
};
type TypedInput = { input: HTMLInputElement; show(value: Value, isMixed: boolean): void };

const ARROW_SIGNS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

/** Drops the noise that arithmetic leaves in the last digits. */
function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}

export function roundToStep(value: number, step: number): number {
  return withoutNoise(Math.round(value / step) * step) + 0;
}

/** A number that a person might have typed shows whole. One that was worked out shows six digits. */
export function textOf(value: Value): string {
  if (typeof value !== 'number') return String(value);
  const clean = withoutNoise(value);
  const isShort = Number.isInteger(clean) || clean === Number(clean.toPrecision(10));
  return String(isShort ? clean : Number(clean.toPrecision(Math.abs(clean) < 1e4 ? 6 : 10)));
}

export function readNumber(text: string): number {
  // A comma before three digits may group thousands, so it is not taken for a decimal point.
  const value = text.trim() ? Number(text.replace(/,(?!\d{3}\s*$)/, '.')) : NaN;
  if (Number.isNaN(value)) throw new FlingboxError(`“${text.slice(0, 40)}” is not a number such as 12.5`);
  if (!Number.isFinite(value)) throw new FlingboxError(`${text.slice(0, 40)} is too large a number`);
  return value + 0;
}

/** Enter, leaving the box and Ctrl+S apply the text, and Escape takes it back. `attempt` reports a refusal. */
export function typedInput(source: Source, attempt: (change: () => void) => void): TypedInput {
  const input = el('input', { type: 'text', class: 'tp-txtv_i', spellcheck: 'false' });
  let shown = source.get();
  let shownText = textOf(shown);
  input.value = shownText;
  let isStepping = false;

  function rewrite(): void {
    shown = source.get();
    input.placeholder = source.isMixed?.() ? 'Mixed' : '';
    input.value = shownText = input.placeholder ? '' : textOf(shown);
  }

  function apply(): void {
    const text = input.value;
    if (text === shownText) return;
    const result = { isTaken: false };
    attempt(() => {
      source.set(typeof shown === 'number' ? readNumber(text) : text, true);
      result.isTaken = true;
    });
    if (!result.isTaken && source.keepsRefused) return;
    rewrite();
    if (Number(text) === shown) input.value = shownText = String(shown);
  }

  function stepBy(steps: number): void {
    apply();
    const from = shown;
    if (typeof from !== 'number' || !source.range) return;
    const [least = -Infinity, most = Infinity, step] = source.range;
    // Past the slider's reach a step goes on from where the value is.
    const to = clamp(from + steps * step, from < least ? -Infinity : least, from > most ? Infinity : most);
    isStepping = true;
    attempt(() => source.set(withoutNoise(to), false));
    rewrite();
  }

  function endStepping(): void {
    if (isStepping) source.set(source.get(), true);
    isStepping = false;
  }

  input.addEventListener('change', apply);
  input.addEventListener('keyup', endStepping);
  input.addEventListener('blur', endStepping);
  input.addEventListener('keydown', (event) => {
    const sign = ARROW_SIGNS[event.key];
    if (event.key === 'Escape') rewrite();
    else if (isSaveKey(event)) apply();
    else if (sign && source.range) {
      event.preventDefault();
      stepBy(sign * (event.shiftKey ? 10 : 1));
    }
  });
  return {
    input,
    show(value, isMixed): void {
      if (!Object.is(value, shown) || isMixed !== !!input.placeholder) rewrite();
    },
  };
}
