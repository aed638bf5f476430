// Writes the JSON Schema of scenes, from the schema that the code checks them with.
import { writeFileSync } from 'node:fs';
import { SCHEMA_FILE, sceneSchemaText } from './scene-schema.js';

writeFileSync(SCHEMA_FILE, sceneSchemaText());
