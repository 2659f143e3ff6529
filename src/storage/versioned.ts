import * as v from 'valibot';

/** Opens a stored format, or throws a sentence about `subject` that names the cause. */
export function parseVersioned<Schema extends v.GenericSchema>(
  subject: string,
  schema: Schema,
  latest: number,
  stored: unknown,
): v.InferOutput<Schema> {
  const { version } = Object(stored) as { version?: unknown };
  if (typeof version === 'number' && version > latest)
    throw new Error(`${subject} was written by a newer Winnow.`);
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const limit =
    issue.type === 'max_length'
      ? `, which is over its length limit of ${String(issue.requirement)}`
      : '';
  throw new Error(`${subject} is damaged (at ${v.getDotPath(issue) ?? 'its start'}${limit}).`);
}
