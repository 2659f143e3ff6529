import * as v from 'valibot';
import { GENRES } from '../../../engine/genre/genre';
import { MAX_HTML_LENGTH, MAX_LABEL_LENGTH, MAX_PICTURES } from './limits';

const LATEST_DATE = 8.64e15;

function address(protocols: RegExp): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((url) => URL.canParse(url) && protocols.test(new URL(url).protocol)),
  );
}

const label = v.pipe(v.string(), v.maxLength(MAX_LABEL_LENGTH));

const PictureSchema = v.object({ url: address(/^https?:$/), caption: label });

/** What is read from a page. Its `html` is untrusted wherever it has been since. */
export const PageContentSchema = v.object({
  url: address(/^(?:https?|file):$/),
  title: label,
  genre: v.picklist(GENRES),
  isNews: v.boolean(),
  language: label,
  html: v.pipe(v.string(), v.maxLength(MAX_HTML_LENGTH)),
  pictures: v.pipe(v.array(PictureSchema), v.maxLength(MAX_PICTURES)),
});

export const SavedPageSchema = v.object({
  ...PageContentSchema.entries,
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE)),
});

export type Picture = v.InferOutput<typeof PictureSchema>;
export type PageContent = v.InferOutput<typeof PageContentSchema>;
export type SavedPage = v.InferOutput<typeof SavedPageSchema>;

/** Saving a page again replaces it only if it has not changed. */
export async function idOf({ url, html }: PageContent): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(`${url} ${html}`));
  return [...new BigUint64Array(digest, 0, 2)].map((part) => part.toString(36)).join('-');
}
