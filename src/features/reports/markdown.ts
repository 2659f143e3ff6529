import { strikethrough, tables } from '@joplin/turndown-plugin-gfm';
import TurndownService from 'turndown';

/** Converts what the inspector extracts. */
export function toMarkdown(html: string): string {
  const converter = new TurndownService({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
  });
  converter.use([tables, strikethrough]);
  // Turndown lets angle brackets and entities through, and Markdown would read them as HTML.
  const escape = converter.escape.bind(converter);
  converter.escape = (text) => escape(text).replace(/<|&(?=#?\w+;)|~(?=~)|!$|(?<=^\d+)\)/g, '\\$&');
  // Markdown has no other way to write these.
  converter.addRule('scripts', {
    filter: ['sup', 'sub'],
    replacement: (content, { localName }) => `<${localName}>${content}</${localName}>`,
  });
  return `${converter.turndown(html)}\n`;
}
