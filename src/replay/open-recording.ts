import { parseJson, withPlace } from '../encoding/json.js';

/** Hands a recording file's data to `use`, and adds the file and place to any refusal. */
export async function withRecording<T>(text: string, path: string, use: (data: unknown) => T): Promise<T> {
  const data = await parseJson(text, path);
  return withPlace(text, path, () => use(data));
}
