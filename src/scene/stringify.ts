import type * as z from 'zod/mini';
import { bodySchema, isFixedByDefault, type SceneBody } from './body.js';
import { jointSchema, type SceneJoint } from './joint.js';
import { type Scene, sceneSchema } from './scene.js';
import { parseWith } from './schema-errors.js';

const LINE_WIDTH = 110;

function oneLine(value: unknown): string {
  // JSON.stringify drops the sign, which can turn an angle around.
  if (Object.is(value, -0)) return '-0';
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = fieldsOf(value, oneLine);
  return fields.length ? `{ ${fields.join(', ')} }` : '{}';
}

function fieldsOf(value: object, write: (field: unknown) => string): string[] {
  return Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${JSON.stringify(key)}: ${write(field)}`);
}

/** JSON with one body or one row of tiles to a line, so that it reads and compares well. */
export function formatJson(value: unknown, indent = ''): string {
  if (typeof value !== 'object' || value === null) return oneLine(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const isRecord = 'id' in value || (isList && value.every((item) => typeof item === 'number'));
  const lines = isList
    ? value.map((item) => formatJson(item, inner))
    : isRecord
      ? []
      : fieldsOf(value, (field) => formatJson(field, inner));
  const isShort = !isList && lines.join(', ').length + indent.length < LINE_WIDTH - 20;
  if (isRecord || (isShort && !lines.some((line) => line.includes('\n')))) return oneLine(value);
  return `${isList ? '[' : '{'}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${isList ? ']' : '}'}`;
}

function withoutDefaults(schema: z.ZodMiniType<object>, item: object, required: string[]): object {
  const fields = Object.entries(item);
  const defaults = new Map(
    Object.entries(parseWith(schema, Object.fromEntries(fields.filter(([key]) => required.includes(key))))),
  );
  return Object.fromEntries(
    fields.filter(([key, value]) => required.includes(key) || !Object.is(value, defaults.get(key))),
  );
}

export function storedBody(body: SceneBody): object {
  const type = body.kind === 'prop' && isFixedByDefault(body) ? ['type'] : [];
  return withoutDefaults(bodySchema, body, ['id', 'kind', 'x', 'y', 'shape', ...type]);
}

export function storedJoint(joint: SceneJoint): object {
  return withoutDefaults(jointSchema, joint, ['id', 'type', 'b', 'anchorA', 'anchorB']);
}

/** The scene as it is stored: fields in the schema's order, and bodies without their defaults. */
export function storedForm(scene: Scene): object {
  const ordered = parseWith(sceneSchema, scene);
  return { ...ordered, bodies: ordered.bodies.map(storedBody), joints: ordered.joints.map(storedJoint) };
}

export function stringifyScene(scene: Scene): string {
  return `${formatJson(storedForm(scene))}\n`;
}
