// Takes out of the bundled planck what Flingbox never calls, and a bundler cannot tell that it does not.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { type Node, nodesOf } from './syntax.js';

/** All the code that touches planck's objects. */
const CALLERS = ['../src/physics', '../src/rules', '../src/sim', 'packed'];
/** planck's own saving to JSON. Its table of every kind of joint would keep them all. */
const SERIALIZING = [
  'DESERIALIZE_BY_TYPE_FIELD',
  'worldSerializer',
  'fromJson',
  'toJson',
  '_serialize',
  '_deserialize',
];

/** The start of a joint's class. Unless it is marked as pure, a bundler keeps the kinds that nothing makes. */
const JOINT_CLASS = /^var \w+Joint = \(\s+\/\*\* @class \*\/\s+(?=\(function)/gm;

function wordsOfCallers(): Set<string> {
  const files = CALLERS.map((folder) => join(import.meta.dirname, folder)).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(folder, name)),
  );
  return new Set(files.flatMap((file) => readFileSync(file, 'utf8').match(/\w+/g) ?? []));
}

/** For a statement `a.name = value` or `var name = value`: the node of the name, and the value. */
function definitionIn(node: Node): { name?: Node; value?: Node } {
  if (node.type === 'VariableDeclaration') {
    const [{ id, init }] = node.declarations as Node[];
    return { name: id as Node, value: init as Node };
  }
  const { left, right } = (node.type === 'ExpressionStatement' ? node.expression : {}) as Partial<
    Record<string, Node>
  >;
  return { name: left?.computed ? undefined : (left?.property as Node | undefined), value: right };
}

function without(code: string, statements: Node[]): string {
  let text = '';
  let at = 0;
  for (const { start, end } of statements.sort((a, b) => a.start - b.start)) {
    if (start < at) continue;
    text += code.slice(at, start);
    at = end;
  }
  return text + code.slice(at);
}

/** The methods whose names are only ever defined: neither planck nor `used` reads them. */
function unreadMethods(code: string, used: Set<string>): Node[] {
  const nodes = nodesOf(parseAst(code));
  const methods = nodes.filter(
    (node) => node.type === 'ExpressionStatement' && definitionIn(node).value?.type === 'FunctionExpression',
  );
  const definitions = new Set(methods.map((node) => definitionIn(node).name));
  const read = new Set(nodes.flatMap((node) => (definitions.has(node) ? [] : [node.name ?? node.value])));
  return methods.filter((node) => {
    const name = definitionIn(node).name?.name as string | undefined;
    return name && !read.has(name) && !used.has(name);
  });
}

export function cutUnused(source: string): string {
  const nameOf = (node: Node): string => definitionIn(node).name?.name as string;
  const serializing = nodesOf(parseAst(source)).filter((node) => SERIALIZING.includes(nameOf(node)));
  const missing = SERIALIZING.find((name) => !serializing.map(nameOf).includes(name));
  if (missing) throw new Error(`planck no longer has ${missing}`);
  const used = wordsOfCallers();
  let code = without(source, serializing);
  // One that goes may have been the only reader of another.
  for (let unread; (unread = unreadMethods(code, used)).length;) code = without(code, unread);
  return code.replace(JOINT_CLASS, '$&/* @__PURE__ */ ');
}
