import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface DataPage {
  id: string;
  url: string;
  /** The row of the results table that the page counts towards: its type, language or kind. */
  group: string;
  /** Its source states no licence, so nothing that ships may learn from it. */
  isForMeasuringOnly?: boolean;
  /** Of the window that it is meant for, if that is not a laptop's. */
  width?: number;
  html(): string;
}

export interface LabelledPage extends DataPage {
  mainText: string;
}

export type Lines = Record<'keep' | 'drop' | 'prices', string[]>;

/** A page of a set that may label only some lines. Those that must stay are then its `mainText`. */
export interface TextPage extends LabelledPage {
  /** As the set calls it, such as `forum` or `recipe`. */
  type: string | null;
  /** `null` where the whole main text is labelled. */
  lines: Lines | null;
}

export interface WcxbPage extends LabelledPage {
  /** Phrases of the main content, and of the rest. */
  with: string[];
  without: string[];
  tags: string[];
}

export interface StyledPage extends DataPage {
  /** `null` where the set has no checked label. */
  hasConsentBanner: boolean | null;
  /** With the block labels that some pages carry. */
  labelledHtml: () => string;
}

/** Pages with their stylesheets. */
const STYLED_SETS = ['styled', 'styled-more', 'styled-wide'];
/** Pages with no external stylesheets, and a label for what must stay. */
export const TEXT_SETS = ['news', 'magic', 'forums', 'recipes', 'products'];
/** Focus also learns from `snippets`, which labels too few words to measure Calm on. */
export const FOCUS_SETS = [...TEXT_SETS, 'snippets'];

type DataFile = Record<'file' | 'url', string> & { licence?: string };

interface WcxbLabels {
  url?: string;
  _internal?: { page_type?: string | { primary?: string; tags?: string[] } };
  ground_truth: { main_content?: string | null; with?: string[] | null; without?: string[] | null };
}

export function readText(file: string): string {
  const bytes = readFileSync(file);
  return (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString('utf8');
}

export function readJsonLines<Row>(file: string): Row[] {
  return readText(file)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);
}

/** The folder that a command was given, relative to where the user typed it. */
export function dataFolder(argument: string | undefined): string {
  if (!argument) throw new Error('Name the data folder. docs/benchmarks.md describes its layout.');
  const folder = resolve(process.env.INIT_CWD ?? '.', argument);
  if (!existsSync(folder)) throw new Error(`The data folder ${folder} does not exist.`);
  return folder;
}

function webUrl(url: string | undefined, id: string): string {
  return url && /^https?:/.test(url) && URL.canParse(url) ? url : `https://page-${id}.example/`;
}

/** Reads a WCXB split: a folder with `html` and `ground-truth`. */
export function loadWcxb(folder: string): WcxbPage[] {
  const labelsFolder = join(folder, 'ground-truth');
  if (!existsSync(labelsFolder)) throw new Error(`${folder} has no ground-truth folder.`);
  return readdirSync(labelsFolder)
    .sort()
    .map((name) => {
      const id = name.replace(/\.json$/, '');
      const labels = JSON.parse(readText(join(labelsFolder, name))) as WcxbLabels;
      const type = labels._internal?.page_type;
      const plain = join(folder, 'html', `${id}.html`);
      return {
        id,
        url: webUrl(labels.url, id),
        group: (typeof type === 'string' ? type : type?.primary) ?? 'unknown',
        mainText: labels.ground_truth.main_content ?? '',
        with: labels.ground_truth.with ?? [],
        without: labels.ground_truth.without ?? [],
        tags: (typeof type === 'object' && type?.tags?.map((tag) => tag.toLowerCase())) || [],
        html: () => readText(existsSync(plain) ? plain : `${plain}.gz`),
      };
    });
}

export function loadMultilingual(data: string): LabelledPage[] {
  type Row = Record<'id' | 'url' | 'lang' | 'html' | 'text', string>;
  return readJsonLines<Row>(join(data, 'multilingual/pages.jsonl.gz')).map((row, index) => ({
    id: row.id,
    url: webUrl(row.url, String(index)),
    group: row.lang,
    mainText: row.text,
    isForMeasuringOnly: true,
    html: () => row.html,
  }));
}

function readIndex<Row>(data: string, set: string): (Row & DataFile)[] {
  return JSON.parse(readText(join(data, set, 'index.json'))) as (Row & DataFile)[];
}

function pageOf(data: string, set: string, { file, url, licence }: DataFile): DataPage {
  const id = `${set}/${file.replace(/\.html\.gz$/, '')}`;
  return {
    id,
    url: webUrl(url, id.replace(/\W/g, '-')),
    group: set,
    isForMeasuringOnly: !licence || licence.startsWith('none'),
    html: () => readText(join(data, set, file)),
  };
}

export function loadTextSet(data: string, set: string): TextPage[] {
  type Labels = { main_text?: string; type?: string } & Partial<
    Record<'must_keep' | 'must_drop' | 'price' | 'sku' | 'brand', string[]>
  >;
  return readIndex<{ labels: Labels }>(data, set).map((row) => {
    const { main_text, type = null, must_keep = [], must_drop = [] } = row.labels;
    const { price = [], sku = [], brand = [] } = row.labels;
    return {
      ...pageOf(data, set, row),
      type,
      mainText: main_text ?? [...must_keep, ...price, ...sku, ...brand].join('\n'),
      lines: main_text === undefined ? { keep: must_keep, drop: must_drop, prices: price } : null,
    };
  });
}

/** Reads those of `sets` that the folder has. */
export function loadTextSets(data: string, sets: string[]): TextPage[] {
  return sets.filter((set) => existsSync(join(data, set))).flatMap((set) => loadTextSet(data, set));
}

/** Reads those of `STYLED_SETS` that the folder has. */
export function loadStyled(data: string, sets: string[] = STYLED_SETS): StyledPage[] {
  type Row = { kind?: string; consent_banner?: boolean };
  return sets
    .filter((set) => existsSync(join(data, set)))
    .flatMap((set) =>
      readIndex<Row>(data, set).map((row) => {
        const page = pageOf(data, set, row);
        const labelledHtml = (): string => page.html();
        return {
          ...page,
          group: row.kind ?? set,
          hasConsentBanner: row.consent_banner ?? null,
          labelledHtml,
          // The block labels that some pages carry are for scoring, and must not reach the cleaner.
          html: () => labelledHtml().replace(/\sdata-block[\w-]*="[^"]*"/g, ''),
        };
      }),
    );
}
