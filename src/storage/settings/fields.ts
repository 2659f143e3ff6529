// Every page reads the settings, even when Off, so a field is two functions and no schema library.

/** A kind of setting. */
export interface Field<Value> {
  /** From storage, where a missing or wrong value takes the default. */
  read(stored: unknown): Value;
  /** For a file or a message, in which a wrong value is refused. */
  accepts(value: unknown): boolean;
}

export type Fields = Record<string, Field<unknown>>;
export type ValuesOf<Some extends Fields> = { [Key in keyof Some]: ReturnType<Some[Key]['read']> };

export function entriesOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : {};
}

/** Unknown keys survive, for newer releases. */
export function readFields<Some extends Fields>(fields: Some, stored: unknown): ValuesOf<Some> {
  const values = entriesOf(stored);
  for (const key in fields) values[key] = fields[key].read(values[key]);
  return values as ValuesOf<Some>;
}

export function oneOf<Option extends string, Default extends Option | undefined>(
  options: readonly Option[],
  fallback: Default,
): Field<Option | Default> {
  return {
    read: (stored) => options.find((option) => option === stored) ?? fallback,
    accepts: (value) => options.some((option) => option === value),
  };
}

export function flag(fallback: boolean = false): Field<boolean> {
  return {
    read: (stored) => (typeof stored === 'boolean' ? stored : fallback),
    accepts: (value) => typeof value === 'boolean',
  };
}

/** A whole number. Under 1 it reads as the default, and over `max` as that. */
export function count<Default extends number | undefined>(
  min: number,
  max: number,
  fallback: Default,
): Field<number | Default> {
  return {
    read: (stored) =>
      typeof stored === 'number' && stored >= 1 ? Math.min(max, Math.floor(stored)) : fallback,
    accepts: (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  };
}

export type Switches<Key extends string> = Partial<Record<Key, boolean>>;

/** A boolean for any of `keys`. With none it reads as the default. */
export function switches<Key extends string, Default extends Switches<Key> | undefined>(
  keys: readonly Key[],
  fallback: Default,
): Field<Switches<Key> | Default> {
  return {
    read(stored) {
      const set = Object.entries(entriesOf(stored)).filter(([, on]) => typeof on === 'boolean');
      return set.length > 0 ? (Object.fromEntries(set) as Switches<Key>) : fallback;
    },
    accepts: (value) =>
      value instanceof Object &&
      Object.entries(value).every(
        ([key, on]) => keys.some((known) => known === key) && typeof on === 'boolean',
      ),
  };
}

const HOST = /^[a-z\d._-]{1,253}$/;

export function isHost(value: unknown): value is string {
  return typeof value === 'string' && HOST.test(value);
}

/** With none it reads as absent. */
export function hosts(): Field<string[] | undefined> {
  return {
    read(stored) {
      const valid = Array.isArray(stored) ? stored.filter(isHost) : [];
      return valid.length > 0 ? valid : undefined;
    },
    accepts: (value) => Array.isArray(value) && value.every(isHost),
  };
}

/** Only `false` is kept, since `true` is what its absence means. */
export function exception(): Field<false | undefined> {
  return {
    read: (stored) => (stored === false ? false : undefined),
    accepts: (value) => typeof value === 'boolean',
  };
}
