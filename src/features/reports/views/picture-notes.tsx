import type { JSX } from 'preact';
import type { PictureTally } from '../../../protocol/report';
import { counted } from '../../../ui/counted';

const NOUNS = {
  text: 'textPictures',
  fromScreen: 'screenPictures',
  unread: 'unreadPictures',
  failed: 'failedPictures',
} as const;

/** What was made of the page's pictures, and how they were read. */
export function PictureNotes({ tally }: { tally: PictureTally }): JSX.Element {
  const kinds = (['text', 'fromScreen', 'unread', 'failed'] as const).filter(
    (kind) => tally[kind] > 0,
  );
  return (
    <>
      {kinds.map((kind) => (
        <p key={kind} class="muted note">
          {counted(NOUNS[kind], tally[kind])}
        </p>
      ))}
    </>
  );
}
