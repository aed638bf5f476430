// A game's own actions, and the keys and buttons that are bound to them.
import { FlingboxError } from '../../error.js';
import { checkOptions } from '../../options.js';

export type ActionBinding = {
  /** Values of `KeyboardEvent.code`, or `E`, `1` and `Shift` for short. */
  keys?: readonly string[];
  /** In the standard gamepad layout. By default the first two actions get 1 and 3, which are B and Y. */
  buttons?: readonly number[];
  /** The label of its button on a touch screen, or false for none. Default: the action's name. */
  touch?: string | false;
};

/** By the name under which rules find them in `input.actions`. A key, or a list of keys, is short for `{ keys }`. */
export type Actions = Readonly<Record<string, string | readonly string[] | ActionBinding>>;

export type Action = Required<ActionBinding> & { name: string };

const FREE_BUTTONS = [1, 3];
/** Control, Alt, Meta, Tab and Escape are left to the browser and the page. */
const CODES =
  /^(Key[A-Z]|Digit\d|F\d\d?|(Numpad|Intl)\w+|Arrow(Up|Down|Left|Right)|(Shift|Bracket)(Left|Right)|Page(Up|Down)|Space|Enter|Back(space|quote|slash)|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Home|End|Insert|Delete)$/;

function codesOf(key: string, name: string): string[] {
  if (key === 'Shift') return ['ShiftLeft', 'ShiftRight'];
  const code = String(key)
    .replace(/^[a-z]$/i, (letter) => `Key${letter.toUpperCase()}`)
    .replace(/^\d$/, 'Digit$&');
  if (CODES.test(code)) return [code];
  throw new FlingboxError(
    `actions.${name}: ${JSON.stringify(key)} cannot be bound. Name a key as in 'E', '1', 'Shift', 'Space' or 'ArrowUp'`,
  );
}

function bindingOf(given: Actions[string]): ActionBinding {
  return Array.isArray(given) || !given || typeof given !== 'object'
    ? { keys: [given].flat() as string[] }
    : (given as ActionBinding);
}

export function parseActions(actions: Actions = {}): Action[] {
  const bindings = Object.entries(actions).map(([name, given]) => ({ name, given: bindingOf(given) }));
  const free = FREE_BUTTONS.filter(
    (button) => !bindings.some(({ given }) => [given.buttons].flat().includes(button)),
  );
  return bindings.map(({ name, given }) => {
    checkOptions(`actions.${name}`, given, ['keys', 'buttons', 'touch']);
    const { keys = [], buttons = free.splice(0, 1), touch = name } = given;
    if (![buttons].flat().every((button) => Number.isInteger(button) && button >= 0))
      throw new FlingboxError(`actions.${name}.buttons must be whole numbers from 0 up`);
    return {
      name,
      keys: [keys].flat().flatMap((key) => codesOf(key, name)),
      buttons: [buttons].flat(),
      touch,
    };
  });
}
