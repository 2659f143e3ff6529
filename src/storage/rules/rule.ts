import * as v from 'valibot';
import { SelectorSchema } from '../site-record/record';
import { parseVersioned } from '../versioned';
import { MAX_PAGE_LENGTH, SCOPES } from './key';

export const RULES_VERSION = 1;
export const MAX_RULES_PER_SITE = 100;

const text = v.pipe(v.string(), v.maxLength(300));

const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const SlotSchema = v.object({ id: text, depth: index });
const ApartSchema = v.object({ way: index, hash: v.number() });

/** Finds an element again within one tree. */
const StepSchema = v.object({
  /** These three propose candidates: by names, by position and by tags. */
  named: v.pipe(v.array(SelectorSchema), v.maxLength(4)),
  position: SelectorSchema,
  kin: SelectorSchema,
  /** All that are like it. Release 0.1.0 has none. */
  kind: v.optional(SelectorSchema),
  /** Hashes of the start of its text, and of its parts' tags. */
  text: v.number(),
  shape: v.number(),
  /** Of its text, in characters. */
  length: v.number(),
  /** The hash of its text, pictures and links. Releases 0.1.0 and 0.2.0 have none. */
  content: v.optional(v.number()),
  /** The hash of its background pictures, where its text and markup say too little. */
  backdrop: v.optional(v.number()),
  /** What told it from other blocks that held the same. */
  apart: v.optional(ApartSchema),
  /** For a box, the hash of what stays when its contents change. */
  box: v.optional(v.number()),
  /** For a kept block, its id or that of an element this far inside it. */
  slot: v.optional(SlotSchema),
  /** Only release 0.2.0 has these hashes: of all its text, and of its heading. */
  whole: v.optional(v.number()),
  role: v.optional(v.number()),
});

export const RuleSchema = v.object({
  id: v.pipe(text, v.nonEmpty()),
  action: v.picklist(['hide', 'keep']),
  /** One step for each shadow host on the way, and one for the element. */
  steps: v.pipe(v.array(StepSchema), v.minLength(1), v.maxLength(20)),
  /** Untrusted page text, by which the user knows the rule. */
  label: text,
  created: v.pipe(v.number(), v.minValue(0), v.maxValue(8e15)),
  /** The site, when it is absent. */
  scope: v.optional(v.picklist(SCOPES)),
  /** For the scope `page`: its path and query. */
  page: v.optional(v.pipe(v.string(), v.maxLength(MAX_PAGE_LENGTH))),
  /** For `keep`: the level that hid the block. */
  level: v.optional(v.picklist(['calm', 'focus'])),
});

export const RuleListSchema = v.pipe(v.array(RuleSchema), v.maxLength(MAX_RULES_PER_SITE));
const StoredRulesSchema = v.object({
  version: v.literal(RULES_VERSION),
  rules: v.array(v.unknown()),
});

export type Scope = (typeof SCOPES)[number];
export type Step = v.InferOutput<typeof StepSchema>;
export type Rule = v.InferOutput<typeof RuleSchema>;
export type RuleChange = { add: Rule } | { remove: string };

export interface SiteRules {
  rules: Rule[];
  /** Entries that are no rules. They are written back as they are. */
  damaged: unknown[];
  /** Says so, if there are any. */
  error?: string;
}

/** Throws the cause if the list itself cannot be read. Such a list is never overwritten. */
export function parseRules(site: string, stored: unknown): SiteRules {
  if (stored === undefined) return { rules: [], damaged: [] };
  const subject = `The list of rules for ${site}`;
  const all = parseVersioned(subject, StoredRulesSchema, RULES_VERSION, stored).rules;
  const rules = all.filter((rule) => v.is(RuleSchema, rule));
  const valid = new Set<unknown>(rules);
  const damaged = all.filter((entry) => !valid.has(entry));
  const error = `${subject} is damaged in ${damaged.length} of ${all.length} entries, which are skipped.`;
  return { rules, damaged, ...(damaged.length > 0 && { error }) };
}

/** Storage sorts an object's keys, so they are named in order. */
function targetOf({ action, scope = 'site', page, steps }: Rule): string {
  const keys = [StepSchema, SlotSchema, ApartSchema].flatMap(({ entries }) => Object.keys(entries));
  return JSON.stringify([action, scope, page, steps], keys);
}

/** A rule replaces its twin. One with the opposite action stays, and holds again if this one is removed. */
export function changeRules(rules: Rule[], change: RuleChange): Rule[] {
  if ('remove' in change) return rules.filter(({ id }) => id !== change.remove);
  const target = targetOf(change.add);
  const others = rules.filter((rule) => rule.id !== change.add.id && targetOf(rule) !== target);
  if (others.length >= MAX_RULES_PER_SITE)
    throw new Error(`A site can have ${MAX_RULES_PER_SITE} rules. Remove one first.`);
  return [...others, change.add];
}
