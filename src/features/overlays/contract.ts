/** Winnow's own words on a page. */
export interface Notices {
  /** Says for a moment that a modal has been hidden. */
  offerModal(show: () => void): void;
  withdrawOffer(): void;
  /** Marks the embeds that wait for consent. `show` brings the prompt back, and is `null` once consent has been refused. */
  markEmbeds(show: (() => void) | null): void;
  unmarkEmbeds(): void;
}

export interface NoticesGlobal {
  winnowNotices?: () => Notices;
}
