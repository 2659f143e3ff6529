import type { Level } from '../common/level';
import type { Genre } from '../engine/genre/genre';
import { PHASES, type Phase } from '../engine/phases';
import type { Region } from '../engine/segment/region';
import type { Size } from '../engine/snapshot/layout';
import type { Category, Reason } from '../engine/verdict';
import type { Rule } from '../storage/rules/rule';
import type { PolicyName } from '../storage/site-record/limits';
import type { SiteRecord, Slot } from '../storage/site-record/record';
import type { Source } from '../storage/sources/sources';

export const PAGE_STATES = [
  'off',
  /** The first pass has not finished. */
  'pending',
  'cleaned',
  /** Focus was unsure where the content is, or found an app, so only Calm applies. */
  'unsure',
  /** "Show original" is on in this tab. */
  'original',
  /** The X-ray shows the original page. */
  'xray',
  /** Not an HTML page with a body: a picture, PDF, XML file, or a frameset with no content frame. */
  'unsupported',
  'too-large',
  'failed',
] as const;
export type PageState = (typeof PAGE_STATES)[number];

export interface BlockReport {
  /** Stable for as long as the block's document lives. */
  id: number;
  category: Category;
  reasons: Reason[];
  /** Untrusted page text; empty for a block without any. */
  excerpt: string;
  /** Untrusted too. No two blocks of one document have the same. */
  name: string;
  region: Region;
  /** Its corner on the original page, or in the window if it floats. */
  left: number;
  top: number;
  /** In CSS pixels, on the original page. */
  width: number;
  height: number;
  elements: number;
  words: number;
  /** The user brought it back. Restored blocks count towards no total. */
  restored: boolean;
  /** It shows because the site's ad allowance has a place for it. It then counts as restored. */
  allowed: boolean;
}

/** It lies in a content frame, which the on-page tools, rules and ad slots do not reach. */
export function isFramed({ reasons }: BlockReport): boolean {
  return reasons.some(({ code }) => code === 'inFrame');
}

export const PROMPT_KINDS = ['consent', 'nag'] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

/** What became of a consent prompt or a nag. */
export interface PromptReport {
  kind: PromptKind;
  /** The first two were done through the site's own controls, and Winnow cannot undo them. */
  outcome: 'refused' | 'closed' | 'hidden' | 'kept';
  /** `null` once the site has taken it away. */
  blockId: number | null;
}

/** What the hidden blocks took. `null` means that the browser does not reveal the figure. */
export interface NoiseCost {
  /** 0 to 1. */
  areaShare: number | null;
  elements: number;
  pageElements: number;
  words: number;
  pageWords: number;
  /** Requests for the pictures, frames, media and scripts inside hidden blocks. */
  requests: number | null;
  /** The sum over the requests whose size is revealed: a lower bound if `unsizedRequests` > 0. */
  bytes: number | null;
  unsizedRequests: number;
}

/** What Winnow spent on this page, over all its passes. */
export interface CleaningCost {
  milliseconds: Record<Phase, number>;
  nodesVisited: number;
  passes: number;
}

export function totalMilliseconds({ milliseconds }: CleaningCost): number {
  return PHASES.reduce((sum, phase) => sum + milliseconds[phase], 0);
}

export interface PassCost {
  nodesVisited: number;
  milliseconds: number;
}

/** One whole pass each way, run on request. */
export interface Comparison {
  full: PassCost;
  withMemory: PassCost;
  /** The blocks that memory hid or skipped in the second. */
  recalledBlocks: number;
}

/** Of the pictures whose pixels Winnow wanted. */
export interface PictureTally {
  text: number;
  /** The browser withholds their pixels, so they were read as the screen shows them. */
  fromScreen: number;
  /** These are withheld too, and have not shown clearly. They stay, as the next do. */
  unread: number;
  failed: number;
}

export interface SlotReport extends Omit<Slot, 'selector' | 'shownSince' | 'dismissed'> {
  /** From 1 for the most recently used; `null` for a slot outside the allowance. */
  position: number | null;
  /** Unused for too long, or hidden again by the user. */
  lapsed: boolean;
  /** Its block on this page, if it is here. */
  blockId: number | null;
}

export interface SlotsReport {
  allowance: number;
  policy: PolicyName;
  /** The queue in order, then this page's other slots, then the site's. */
  slots: SlotReport[];
  replacements: SiteRecord['replacements'];
}

/** A rule's that Winnow ships, or one of a source that it has learned. */
export type BlockReason =
  'adHost' | 'adPath' | 'auction' | 'idSync' | 'adParameter' | 'adSize' | Source['reason'];

/** What blocking saved. It leaves out what a blocked script would have fetched in turn, and requests inside frames. */
export interface BlockingReport {
  requests: number;
  /** The sum over those that were measured on an earlier load. `null` if none was. */
  estimatedBytes: number | null;
  /** How many those are. */
  estimatedRequests: number;
  sources: { source: string; host: string; reasons: BlockReason[]; requests: number }[];
}

export interface RuleReport extends Pick<Rule, 'id' | 'action' | 'label' | 'scope' | 'page'> {
  /** How many elements of this page it means. `null` for a rule of another page. */
  matches: number | null;
}

export interface PageReport {
  /** Block ids hold only in this document, so what refers to them is addressed to it. */
  document: string;
  url: string;
  title: string;
  level: Level;
  /** The level is Focus for this tab only. */
  isTabFocused: boolean;
  /** Why the state is `unsure`. */
  isApp: boolean;
  /** `null` while the page is not being cleaned. */
  genre: Genre | null;
  state: PageState;
  /** The cause, when `state` is `failed`. */
  error: string | null;
  /** In page order, and then those of content frames. */
  blocks: BlockReport[];
  /** Both are `null` while the page is not being cleaned. */
  noise: NoiseCost | null;
  cleaning: CleaningCost | null;
  comparison: Comparison | null;
  /** With all its blocks in it. */
  pageSize: Size | null;
  /** Its frames are cleaned, but it has no body for the on-page tools to work on. */
  isFrameset?: true;
  /** `null` if none was wanted. */
  pictures: PictureTally | null;
  prompts: PromptReport[];
  rules: RuleReport[];
  /** `null` unless blocking has applied to this page since it loaded. */
  blocking: BlockingReport | null;
  /** `null` in a private window, or if the site's record cannot be read. */
  adSlots: SlotsReport | null;
  /** This page's ad slots in page order, also those inside another hidden block. */
  slotBlocks: Pick<BlockReport, 'id' | 'restored'>[];
  /** Why the site's record cannot be read or written. */
  storageError: string | null;
}
