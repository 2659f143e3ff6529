import * as v from 'valibot';

export function upTo(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const SiteSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(255));
