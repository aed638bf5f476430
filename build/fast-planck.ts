// Makes the bundled planck faster without changing one bit of its results.
import { join } from 'node:path';
import { normalizePath, parseAst } from 'vite';
import { type Node, nodesOf, replaceOnce } from './syntax.js';

/** The functions that a busy step spends its time in. */
const HOT =
  /^(solve(VelocityConstraint|Island)|_solvePositionConstraint|init(Velocity)?Constraint|warmStartConstraint|getWorldManifold|findMaxSeparation|findIncidentEdge|CollidePolygons|CollidePolygonCircle)$/;
const HELPER = /Vec2(Num)?$|^(get|detransform)Transform$/;

type Helper = { params: string[]; statements: Node[]; result: Node };

/**
 * planck makes its scratch vectors as `{ x, y }` literals. V8 gives all such literals in a program one layout,
 * and once any of them holds something that is not a number, every write of a coordinate allocates.
 */
export function useOwnVectors(code: string): string {
  return replaceOnce(
    code,
    'function vec2(x2, y) { return { x: x2, y };',
    'function vec2(x2, y) { return new Vec2(x2, y);',
  );
}

const SOLVER = normalizePath(join(import.meta.dirname, 'packed/solver.ts'));
const HAND_OVERS = [
  [
    'for (var i = 0; i < this.m_contacts.length; ++i) { var contact = this.m_contacts[i]; contact.initConstraint(step);',
    'var packed = solveVelocities(this, step, SettingsInternal); if (!packed) { $&',
  ],
  ['contact.storeConstraintImpulses(step); }', '$& }'],
  [
    'var positionSolved = false; for (var i = 0;',
    'var positionSolved = packed && solvePositions(this, step, SettingsInternal); if (!packed) for (var i = 0;',
  ],
];

/** `post-solve` listeners then get no true impulses. Flingbox has none. */
export function usePackedSolver(code: string): string {
  const patched = HAND_OVERS.reduce((text, [known, patch]) => replaceOnce(text, known, patch), code);
  return `import { solvePositions, solveVelocities } from ${JSON.stringify(SOLVER)}; ${patched}`;
}

function nameOf(node: Node): string | undefined {
  const [id, target] = [node.id, node.left] as (Node | undefined)[];
  if (node.type === 'AssignmentExpression')
    return (target?.property as Node | undefined)?.name as string | undefined;
  return node.type === 'FunctionDeclaration' || node.type === 'VariableDeclarator'
    ? (id?.name as string)
    : undefined;
}

/** A solver function calls more small helpers than V8 is willing to inline, so they are written out in place. */
export function inlineVectorHelpers(code: string): string {
  const program = parseAst(code);
  const helpers = new Map<string, Helper>();
  for (const node of program.body as unknown as Node[]) {
    if (node.type !== 'FunctionDeclaration' || !HELPER.test(nameOf(node) ?? '')) continue;
    const statements = (node.body as Node).body as Node[];
    const params = (node.params as Node[]).map(({ name }) => name as string);
    helpers.set(nameOf(node) ?? '', {
      params,
      statements: statements.slice(0, -1),
      result: statements[statements.length - 1].argument as Node,
    });
  }
  let serial = 0;
  const helperOf = (node: Node): Helper | undefined =>
    node.type === 'CallExpression' ? helpers.get((node.callee as Node).name as string) : undefined;
  const isWriter = (node: Node): boolean => helperOf(node)?.result.type === 'Identifier';
  const hasCall = (nodes: unknown): boolean =>
    nodesOf(nodes).some(({ type }) => /Call|Update|Assignment/.test(type));

  /** The text of a node, with each outermost part that `change` answers for replaced. */
  function rewrite(root: Node, change: (node: Node) => string | undefined): string {
    let [text, at] = ['', root.start];
    for (const node of nodesOf(root).sort((a, b) => a.start - b.start || b.end - a.end)) {
      const changed = node.start >= at ? change(node) : undefined;
      if (changed !== undefined) [text, at] = [text + code.slice(at, node.start) + changed, node.end];
    }
    return text + code.slice(at, root.end);
  }

  function substitute(node: Node, names: Map<string, string>): string {
    return rewrite(node, (part) =>
      part.type === 'Identifier' && code[part.start - 1] !== '.' ? names.get(part.name as string) : undefined,
    );
  }

  /** Appends a writer's statements, and returns the name of the vector that it wrote. */
  function expandWriter(call: Node, out: string[]): string {
    const { params, statements } = helperOf(call) as Helper;
    const names = new Map<string, string>();
    (call.arguments as Node[]).forEach((argument, at) => {
      let name = isWriter(argument) ? expandWriter(argument, out) : rewrite(argument, expand);
      // Arguments are worked out once, in order, before the helper writes anything.
      if (!/^[\w$]+$/.test(name)) {
        out.push(`const arg_${++serial} = ${name};`);
        name = `arg_${serial}`;
      }
      names.set(params[at], name);
    });
    for (const local of nodesOf(statements))
      if (local.type === 'VariableDeclarator') names.set(nameOf(local) ?? '', `local_${++serial}`);
    out.push(...statements.map((statement) => substitute(statement, names)));
    return names.get(params[0]) ?? '';
  }

  function expand(node: Node): string | undefined {
    if (node.type === 'ExpressionStatement' && isWriter(node.expression as Node)) {
      const out: string[] = [];
      expandWriter(node.expression as Node, out);
      return `{ ${out.join(' ')} }`;
    }
    const helper = helperOf(node);
    if (!helper || helper.statements.length || hasCall(node.arguments)) return undefined;
    const names = new Map(
      (node.arguments as Node[]).map(({ start, end }, at) => [
        helper.params[at],
        `(${code.slice(start, end)})`,
      ]),
    );
    return `(${substitute(helper.result, names)})`;
  }

  return rewrite(program as unknown as Node, (node) =>
    HOT.test(nameOf(node) ?? '') ? rewrite(node, expand) : undefined,
  );
}
