import type { Blocked } from '../../../protocol/blocking-messages';
import type { BlockingReport } from '../../../protocol/report';

/** Sums a document's blocked requests by source, the busiest first. */
export function tally(blocked: Blocked[]): BlockingReport {
  const sizes = blocked.flatMap(({ bytes }) => bytes ?? []);
  return {
    requests: blocked.length,
    estimatedBytes: sizes.length > 0 ? sizes.reduce((sum, bytes) => sum + bytes) : null,
    estimatedRequests: sizes.length,
    sources: [...Map.groupBy(blocked, ({ source }) => source)]
      .map(([source, own]) => ({
        source,
        host: own[0].host,
        reasons: [...new Set(own.map(({ reason }) => reason))],
        requests: own.length,
      }))
      .sort((a, b) => b.requests - a.requests || a.source.localeCompare(b.source)),
  };
}
