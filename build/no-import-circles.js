// An ESLint rule. It counts imports of types and lazy imports too, which the usual plugins skip.
import { readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

/** The project's own modules that a text imports, each with the place where it is named. */
function importsIn(text, file) {
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\..*\.js$/.test(fileName))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(file), fileName.replace(/\.js$/, '.ts')), pos }));
}

const known = new Map();

/** An editor keeps the rule loaded, so a file is read again when it has changed. */
function targetsOf(file) {
  const changed = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  if (known.get(file)?.changed !== changed) {
    const targets = importsIn(readFileSync(file, 'utf8'), file).map(({ target }) => target);
    known.set(file, { changed, targets });
  }
  return known.get(file).targets;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const next of targetsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

export const noImportCircles = {
  meta: { type: 'problem', schema: [], messages: { circle: 'These files import each other: {{files}}' } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      for (const { target, pos } of importsIn(sourceCode.text, filename)) {
        const chain = chainBetween(target, filename);
        if (!chain) continue;
        const files = [filename, ...chain].map((file) => relative(cwd, file)).join(' → ');
        context.report({ loc: sourceCode.getLocFromIndex(pos), messageId: 'circle', data: { files } });
      }
    },
  }),
};
