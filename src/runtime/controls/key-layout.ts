/** Only Chromium can tell the layout before a key is pressed. */
type WithLayout = Navigator & { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };

/** What the user's keyboard has at the places of W, A, S and D, and of the letters that a game has bound. */
export class KeyLayout {
  readonly #letters = new Map([...'WASD'].map((letter) => [`Key${letter}`, letter]));

  constructor(bound: readonly string[] = []) {
    for (const code of bound) if (code.startsWith('Key')) this.#letters.set(code, code.slice(3));
  }

  /** A frame may be refused the answer, and then learns from the keys as other browsers do. */
  async ask(navigator: WithLayout): Promise<void> {
    const layout = await navigator.keyboard?.getLayoutMap?.().catch(() => undefined);
    layout?.forEach((key, code) => this.learn(code, key));
  }

  /** Keyboards for other scripts carry the Latin letters too, so those are kept. */
  learn(code: string, key: string): void {
    if (this.#letters.has(code) && /^[\p{ASCII}\p{Script=Latin}]$/u.test(key))
      this.#letters.set(code, key.toUpperCase());
  }

  /** What to press for a run of move keys such as `A D`, or for a shortcut, which needs Shift if it is on one. */
  labelOf(key: string): string {
    if (/^[WASD ]+$/.test(key))
      return key.replace(/\w/g, (place) => this.#letters.get(`Key${place}`) ?? place);
    return [...this.#letters.values()].includes(key) ? `Shift+${key}` : key;
  }
}
