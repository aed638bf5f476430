// Reads the manual as it is printed.
import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms;

export const proseOf = (page) => readFileSync(page, 'utf8').replace(FENCED, '');

export const blocksOf = (page) =>
  [...readFileSync(page, 'utf8').matchAll(FENCED)].map(([, language, code]) => ({ language, code }));

/** The one block of a page that holds this text. */
export function blockWith(page, text) {
  const found = blocksOf(page).filter(({ code }) => code.includes(text));
  if (found.length !== 1) throw new Error(`${page} has ${found.length} blocks with "${text}", not one`);
  return found[0].code;
}

/** The arguments of each `npx flingbox` line of a page. */
export const commandsOf = (page) =>
  blocksOf(page)
    .filter(({ language }) => language === 'sh')
    .flatMap(({ code }) => [...code.matchAll(/^npx flingbox (.*?)(?: +#.*)?$/gm)])
    .map(([, line]) => line.match(/'.*?'|".*?"|\S+/g).map((word) => word.replace(/^['"]|['"]$/g, '')));
