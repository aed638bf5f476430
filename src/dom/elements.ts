type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, so nothing that a user wrote can turn into markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(
    typeof attributes === 'string' ? { class: attributes } : attributes,
  )) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(text: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = el(
    'button',
    { type: 'button', class: 'fb-plain', title: text || undefined, ...attributes },
    text,
  );
  element.addEventListener('click', onClick);
  return element;
}

/** These write only on a change, so they are cheap to call every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

type Root = Document | ShadowRoot;

/** Every sheet goes to each document or shadow root that something is mounted in, and to no other. */
const sheets = new Set<CSSStyleSheet>();
const mounts = new Set<{ root: Root }>();

/** Ask this for `activeElement`: the document cannot see into a shadow root. */
export function rootOf(node: Node): Root {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

function adopt(root: Root, added: CSSStyleSheet[]): void {
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...added])];
}

function drop(root: Root, dropped: CSSStyleSheet[]): void {
  root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => !dropped.includes(sheet));
}

/** Makes all sheets, present and future, reach an element until `signal` aborts. */
export function bringStylesTo(element: Element, signal: AbortSignal): void {
  const mount = { root: rootOf(element) };
  mounts.add(mount);
  adopt(mount.root, [...sheets]);
  signal.addEventListener('abort', () => {
    mounts.delete(mount);
    if (![...mounts].some(({ root }) => root === mount.root)) drop(mount.root, [...sheets]);
  });
}

/** Adds a style sheet until `signal` aborts. Unlike a `style` element, it passes a strict security policy. */
export function addStyles(css: string, signal: AbortSignal): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.add(sheet);
  for (const { root } of mounts) adopt(root, [sheet]);
  signal.addEventListener('abort', () => {
    sheets.delete(sheet);
    for (const { root } of mounts) drop(root, [sheet]);
  });
}
