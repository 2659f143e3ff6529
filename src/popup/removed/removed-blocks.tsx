import type { JSX } from 'preact';
import type { BlockReport } from '../../core/report/report';
import { CATEGORIES } from '../../core/verdict';
import { t } from '../../platform/i18n';
import type { TabRequest } from '../../platform/messages';
import { Notice } from '../../ui/notice';
import { BlockItem } from './block-item';
import './removed-blocks.css';

interface Props {
  blocks: BlockReport[];
  onRequest: (request: TabRequest) => void;
}

export function RemovedBlocks({ blocks, onRequest }: Props): JSX.Element {
  if (blocks.length === 0) return <Notice title={t('noNoise')} text={t('noNoiseHelp')} />;
  return (
    <>
      {CATEGORIES.map((category) => {
        // In order of id, so that a row stays put, and keeps the focus, whatever the tab sends.
        const members = blocks
          .filter((block) => block.category === category)
          .sort((a, b) => a.id - b.id);
        if (members.length === 0) return null;
        return (
          <details key={category} class="category" open>
            <summary>
              {t(`category_${category}`)} <span class="count">{members.length}</span>
            </summary>
            <ul>
              {members.map((block) => (
                <BlockItem key={block.id} block={block} onRequest={onRequest} />
              ))}
            </ul>
          </details>
        );
      })}
    </>
  );
}
