import type { Sandbox, SandboxOptions } from './sandbox.js';

export type { Sandbox, SandboxOptions };

/** Runs the whole app inside an element, which needs a height. It takes keys only while it has the focus. */
export async function mountSandbox(element: HTMLElement, options: SandboxOptions = {}): Promise<Sandbox> {
  // pixi needs a browser as soon as it is imported, and a server that renders pages imports this entry too.
  return (await import('./sandbox.js')).mount(element, options);
}
