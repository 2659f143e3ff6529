import type { DeclarativeNetRequest } from 'webextension-polyfill';

export type Condition = DeclarativeNetRequest.Rule['condition'] & {
  topDomains?: string[];
  excludedTopDomains?: string[];
};

export interface Rule {
  priority: number;
  action: DeclarativeNetRequest.Rule['action'];
  condition: Condition;
}

export interface Platform {
  isFirefox: boolean;
  /** Whether a rule can name the page that a request is made in, as from Chromium 145. */
  hasTopDomains: boolean;
  /** Of the extension's own pages, whose requests the user has asked for. */
  ownHost: string;
}

/** The highest match decides. Private tabs have all these again, raised by `Private`. */
export const Priority = {
  Hint: 1,
  Content: 2,
  Call: 3,
  Exception: 4,
  Private: 5,
  Always: 10,
} as const;

/** Firefox rejects a whole update for one name that is no canonical host, such as `www.127.0.0.1`. */
export function isDomain(name: string): boolean {
  const url = `http://${name}`;
  const isPlain = /^[\w-]+(?:\.[\w-]+)*$|^\[/.test(name);
  return isPlain && URL.canParse(url) && new URL(url).hostname === name;
}

export function allow(condition: Condition, priority: number = Priority.Exception): Rule {
  return { priority, action: { type: 'allow' }, condition };
}

/** The frame, and all that it loads. */
export function allowInside(
  frame: 'main_frame' | 'sub_frame',
  condition: Condition,
  priority: number = Priority.Exception,
): Rule {
  const action = { type: 'allowAllRequests' } as const;
  return { priority, action, condition: { ...condition, resourceTypes: [frame] } };
}
