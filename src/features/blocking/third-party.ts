import { getDomain } from 'tldts';
import { hashOf } from '../../common/hash';
import type { PageRequest } from '../../protocol/blocking-messages';
import type { BlockReason } from '../../protocol/report';
import type { Source } from '../../storage/sources/sources';
import { adReasonOf, hasHint, isNeeded } from './evidence';

/** A page's request to another party, with what its address says. */
export interface ThirdPartyRequest extends PageRequest {
  host: string;
  domain: string;
  path: string;
  /** No rule blocks it. */
  isNeeded: boolean;
  /** Why a shipped rule blocks it. */
  reason: BlockReason | undefined;
  /** It is blocked if its source has been learned. */
  hasHint: boolean;
}

/** As the browser's rules tell parties apart: each customer of a hosting service is one. */
export function partyOf(host: string): string {
  return getDomain(host, { allowPrivateDomains: true }) ?? host;
}

/** For counting sites, all names under one registration are one, since anyone can have many of those. */
export function registrantOf(url: string): number {
  return hashOf(getDomain(url) ?? '');
}

export function thirdPartyOf(request: PageRequest, pageUrl: string): ThirdPartyRequest | null {
  if (!/^https?:/.test(request.url) || !URL.canParse(request.url)) return null;
  const { hostname: host, pathname: path } = new URL(request.url);
  const domain = partyOf(host);
  if (domain === partyOf(new URL(pageUrl).hostname)) return null;
  const { url, kind } = request;
  const loads = { ...request, host, domain, path, reason: undefined, hasHint: false };
  if (kind === 'asset' || isNeeded(url)) return { ...loads, isNeeded: true };
  if (kind === 'script') return { ...loads, isNeeded: false };
  return { ...loads, isNeeded: false, reason: adReasonOf(url, kind), hasHint: hasHint(url, kind) };
}

export function isUnder(host: string, parent: string): boolean {
  return host === parent || host.endsWith(`.${parent}`);
}

/** A source is only ever half the proof, so no mistake or lie in learning can block an ordinary address. */
export function covers(source: Source, request: ThirdPartyRequest): boolean {
  return request.hasHint && isUnder(request.host, source.host);
}
