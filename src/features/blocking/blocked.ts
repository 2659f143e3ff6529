import type { Blocked } from '../../protocol/blocking-messages';
import { nameOf, type Sources } from '../../storage/sources/sources';
import { sizeKeyOf } from './learn';
import { covers, isUnder, type ThirdPartyRequest } from './third-party';

/** What the rules of `rules.ts` did to a request. The browser does not say. */
export function blockedOf(
  request: ThirdPartyRequest,
  { learned, sizes }: Sources,
  allowedHosts: string[],
): Blocked | null {
  const { host, reason, isNeeded, at } = request;
  // One whose size is known has loaded.
  if (isNeeded || request.bytes > 0 || allowedHosts.some((own) => isUnder(host, own))) return null;
  const key = sizeKeyOf(request);
  const bytes = sizes.find((size) => size.key === key)?.bytes ?? null;
  if (reason) return { host, source: host, reason, bytes };
  const source = learned.find((own) => own.learnedAt < at && covers(own, request));
  return source
    ? { host: source.host, source: nameOf(source), reason: source.reason, bytes }
    : null;
}
