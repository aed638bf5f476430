import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, proseOf } from './pages.js';

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each([...PAGES, 'CHANGELOG.md'])('every relative link of %s resolves', (page) => {
  const links = [...proseOf(page).matchAll(/\]\((?!\w+:)(.*?)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});
