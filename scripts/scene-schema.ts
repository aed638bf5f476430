import * as z from 'zod/mini';
import { sceneSchema } from '../src/scene/scene.js';

export const SCHEMA_FILE = new URL('../schema/scene.schema.json', import.meta.url);

/** It describes scenes as they may be written, so a field with a default is optional. */
export function sceneSchemaText(): string {
  const { $schema, ...rules } = z.toJSONSchema(sceneSchema, { io: 'input' });
  return `${JSON.stringify({ $schema, title: 'Flingbox scene', ...rules }, null, 2)}\n`;
}
