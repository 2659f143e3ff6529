import { getAttribute } from '../../../page/read/dom';
import { extractHtml } from '../../../page/read/extract/extract';
import { isSmallerThan } from '../../../page/read/extract/picture';
import type { Source } from '../../../page/read/extract/source';
import { MAX_HTML_LENGTH, MAX_LABEL_LENGTH, MAX_PICTURES } from '../store/limits';
import type { PageContent, Picture } from '../store/page';
import { findNoise } from './find-noise';
import { isNews } from './news';
import { readNewsMarkup } from './news-markup';
import { plainTextOf } from './plain-text';
import type { Subject } from './subject';

/** Smaller pictures are avatars and badges. They stay in the text, and out of Images. */
const MIN_PICTURE_SIDE = 100;

function label(text: string): string {
  return text.replace(/\s+/g, ' ').trim().slice(0, MAX_LABEL_LENGTH);
}

function captionOf(picture: HTMLImageElement): string {
  const caption = picture.closest('figure')?.querySelector('figcaption')?.innerText ?? '';
  return label(caption) || label(picture.alt) || label(picture.title);
}

/** Without credentials, and without a fragment unless an app routes by it. */
function addressOf(address: string): string {
  const url = new URL(address);
  url.username = url.password = '';
  if (!/^#[!/]/.test(url.hash)) url.hash = '';
  return url.href;
}

/** A page's main content, for the library. */
export async function readContent(subject: Subject, signal?: AbortSignal): Promise<PageContent> {
  const { noise, genre } = await findNoise(subject, signal);
  const pictures = new Map<string, Picture>();
  const source: Source = {
    ...subject.source,
    isNoise: (element) => noise.has(element) || subject.source.isNoise(element),
    onPicture(picture, url) {
      if (
        url.startsWith('http') &&
        !isSmallerThan(picture, MIN_PICTURE_SIDE) &&
        !pictures.get(url)?.caption
      )
        pictures.set(url, { url, caption: captionOf(picture) });
    },
  };
  const html = extractHtml(source).replace(
    /(<pre>.*?<\/pre>)|\s{2,}/gs,
    (_, code?: string) => code ?? ' ',
  );
  const text = plainTextOf(html);
  if (text === '' && pictures.size === 0) throw new Error('The page has no content to save.');
  if (html.length > MAX_HTML_LENGTH)
    throw new Error(`The page's content is longer than ${MAX_HTML_LENGTH} characters.`);
  const [{ page }, url] = [subject, addressOf(subject.url)];
  const title = label(page.title) || label(plainTextOf(/<h1>.*?<\/h1>/s.exec(html)?.[0] ?? ''));
  return {
    url,
    title,
    genre,
    isNews: isNews({ url, title, genre, html, ...readNewsMarkup(page) }),
    language: label(getAttribute.call(page.documentElement, 'lang') ?? ''),
    html,
    pictures: [...pictures.values()].slice(0, MAX_PICTURES),
  };
}
