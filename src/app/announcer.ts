/** Calls listeners at once, in the order in which they were added. */
export class Announcer<News = void> {
  readonly #listeners = new Set<(news: News) => void>();

  listen(listener: (news: News) => void): void {
    this.#listeners.add(listener);
  }

  announce(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
