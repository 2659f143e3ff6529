import type { JSX } from 'preact';
import { t } from '../../../platform/i18n';
import { formatCount, formatShare } from '../../../ui/format';
import type { Answer, Question } from '../search/answer';
import { RESULTS_PER_STEP } from '../search/kinds';
import { PageHit } from './page-hit';
import { PictureGrid } from './picture-grid';

interface Props {
  answer: Answer;
  onChange: (change: Partial<Question>) => void;
  onSearch: (text: string) => void;
  fail: (error: unknown) => void;
}

export function Results({ answer, onChange, onSearch, fail }: Props): JSX.Element {
  const { question, suggestion, related, lessRelated, noiseFraction, judged } = answer;
  const query = question.text;
  const list = ({ hits, total }: Answer['related'], limit: 'shown' | 'shownLess'): JSX.Element => (
    <>
      {question.kind === 'images' ? (
        <PictureGrid hits={hits} query={query} />
      ) : (
        <ol class="hits">
          {hits.map((hit) => (
            <PageHit key={hit.page.id} hit={hit} query={query} fail={fail} />
          ))}
        </ol>
      )}
      {total > question[limit] && (
        <button
          class="button"
          onClick={() => onChange({ [limit]: question[limit] + RESULTS_PER_STEP })}
        >
          {t('moreResults')}
        </button>
      )}
    </>
  );
  return (
    <div class="results">
      <p role="status">
        {related.total + lessRelated.total === 0 && t(`noResults_${question.kind}`)}{' '}
        {suggestion !== null && (
          <>
            <button class="link suggestion" onClick={() => onSearch(suggestion)}>
              {t('didYouMean', suggestion)}
            </button>{' '}
            {related.total > 0 && t('suggestionResults')}
          </>
        )}
      </p>
      {list(related, 'shown')}
      {lessRelated.total > 0 && (
        <details
          class="less-related"
          open={question.shownLess > 0}
          onToggle={({ currentTarget: { open } }) =>
            open !== question.shownLess > 0 && onChange({ shownLess: open ? RESULTS_PER_STEP : 0 })
          }
        >
          <summary>
            {t('lessRelated', formatCount(lessRelated.total))}{' '}
            <span class="muted">
              {t('noiseFraction', formatShare(noiseFraction), formatCount(judged))}
            </span>
          </summary>
          {list(lessRelated, 'shownLess')}
        </details>
      )}
    </div>
  );
}
