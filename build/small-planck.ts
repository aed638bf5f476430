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

/** The start of a class. Unless it is marked as pure, a bundler keeps it even if nothing makes one. */
const CLASS_START = /^var \w+ = \(\s+\/\*\* @class \*\/\s+(?=\(function)/gm;

/** Inside its own definition, a class's name has a 2 added. */
const VALUE_CLASS = /^(Vec2|Vec3|Rot|Transform|Mat22|Mat33|AABB)2?$/;

/** A field such as `m_mass`, or a method of several words where it is defined. */
const OWN_NAME = /\b[mvps]_\w+|(?<=\.prototype\.)(?!toString)_?[a-z]+[A-Z]\w*(?= = function)/g;

function wordsOfCallers(): Set<string> {
  const files = CALLERS.map((folder) => join(import.meta.dirname, folder)).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(folder, name)),
  );
  const text = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  return new Set([...(text.match(/\w+/g) ?? []), ...(text.match(/\b[A-Z]\w+\.\w+/g) ?? [])]);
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

/** A static method of a class of values goes by both names, as `Vec2.add`. Anything else goes by its own. */
function keyOf(node: Node): unknown {
  const owner = VALUE_CLASS.exec(((node.object as Node | undefined)?.name as string | undefined) ?? '')?.[1];
  return owner ? `${owner}.${(node.property as Node).name as string}` : (node.name ?? node.value);
}

/** The methods that nothing can reach from `used`, or from planck's code outside its methods. */
function unreachedMethods(code: string, used: Set<string>): Node[] {
  const nodes = nodesOf(parseAst(code));
  const methods = nodes.filter(
    (node) =>
      node.type === 'ExpressionStatement' &&
      definitionIn(node).name &&
      definitionIn(node).value?.type === 'FunctionExpression',
  );
  const keysIn = (part: Node[]): unknown[] => part.map(keyOf);
  const inMethods = new Set(methods.flatMap((method) => nodesOf(method)));
  const reached = new Set([...used, ...keysIn(nodes.filter((node) => !inMethods.has(node)))]);
  const isReached = (method: Node): boolean => {
    const target = (method.expression as Node).left as Node;
    return reached.has(keyOf(target) ?? definitionIn(method).name?.name);
  };
  const left = new Set(methods);
  for (;;) {
    const found = [...left].filter(isReached);
    if (!found.length) return [...left];
    for (const method of found) left.delete(method);
    for (const key of keysIn(found.flatMap((method) => nodesOf(method)))) reached.add(key);
  }
}

/** A minifier cannot tell which properties are planck's alone, and so leaves all their names long. */
function shortenNames(code: string, used: Set<string>): string {
  const own = new Set(code.match(OWN_NAME)?.filter((name) => !used.has(name)));
  // A rewind finds a joint's fields by their prefix.
  const short = new Map(
    [...own].map((name, at) => [name, `${/^m_/.test(name) ? 'm_' : ''}$${at.toString(36)}`]),
  );
  return code.replace(/\w+/g, (word) => short.get(word) ?? word);
}

export function cutUnused(source: string): string {
  const nameOf = (node: Node): string => definitionIn(node).name?.name as string;
  const serializing = nodesOf(parseAst(source)).filter((node) => SERIALIZING.includes(nameOf(node)));
  const missing = SERIALIZING.find((name) => !serializing.map(nameOf).includes(name));
  if (missing) throw new Error(`planck no longer has ${missing}`);
  const code = without(source, serializing);
  const used = wordsOfCallers();
  return shortenNames(without(code, unreachedMethods(code, used)), used).replace(
    CLASS_START,
    '$&/* @__PURE__ */ ',
  );
}
