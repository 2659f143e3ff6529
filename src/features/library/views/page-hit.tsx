import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { askWorker } from '../../../protocol/transport';
import { ConfirmButton } from '../../../ui/confirm-button';
import { formatCount } from '../../../ui/format';
import type { Hit } from '../search/answer';
import type { Summary } from '../search/entry';
import { MarkedText } from './marked-text';
import { PageFacts, readerUrl } from './page-facts';

interface Props {
  hit: Hit;
  query: string;
  fail: (error: unknown) => void;
}

export function PageHit({
  hit: { page, title, snippet, copies },
  query,
  fail,
}: Props): JSX.Element {
  const heading = (own: Summary, text: ComponentChildren): JSX.Element => (
    <>
      <div class="row">
        <a class="title" dir="auto" href={readerUrl(own, query)}>
          {own.title ? text : own.url}
        </a>
        <ConfirmButton
          label={t('deletePage')}
          confirmation={t('deletePageConfirm')}
          subject={own.title || own.url}
          onConfirm={() => void askWorker({ type: 'delete-pages', ids: [own.id] }).catch(fail)}
        />
      </div>
      <PageFacts page={own} />
    </>
  );
  return (
    <li>
      {heading(page, <MarkedText pieces={title} />)}
      <p class="snippet" dir="auto">
        <MarkedText pieces={snippet} />
      </p>
      {copies.length > 0 && (
        <details class="copies">
          <summary>{t('copies', formatCount(copies.length))}</summary>
          <ul>
            {copies.map((copy) => (
              <li key={copy.id}>{heading(copy, copy.title)}</li>
            ))}
          </ul>
        </details>
      )}
    </li>
  );
}
