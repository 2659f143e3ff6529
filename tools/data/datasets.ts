import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface DataPage {
  id: string;
  url: string;
  /** The row of the results table that the page counts towards: its type, language or kind. */
  group: string;
  html(): string;
}

export interface LabelledPage extends DataPage {
  mainText: string;
}

export interface WcxbPage extends LabelledPage {
  /** Phrases of the main content, and of the rest. */
  with: string[];
  without: string[];
  tags: string[];
}

export interface StyledPage extends DataPage {
  hasConsentBanner: boolean;
  /** With the block labels that some pages carry. */
  labelledHtml: () => string;
}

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
    html: () => row.html,
  }));
}

export function loadStyled(data: string): StyledPage[] {
  type Row = Record<'file' | 'url' | 'kind', string> & { consent_banner: boolean };
  const rows = JSON.parse(readText(join(data, 'styled/index.json'))) as Row[];
  return rows.map((row) => ({
    id: row.file.replace(/\.html\.gz$/, ''),
    url: row.url,
    group: row.kind,
    hasConsentBanner: row.consent_banner,
    labelledHtml: () => readText(join(data, 'styled', row.file)),
    // The block labels that some pages carry are for scoring, and must not reach the cleaner.
    html: () => readText(join(data, 'styled', row.file)).replace(/\sdata-block[\w-]*="[^"]*"/g, ''),
  }));
}
