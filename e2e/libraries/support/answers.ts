import type { Manager } from './cases';

/** For a manager that stores under `key` whether each optional purpose has consent. */
export function byConsents(key: string, consents: (value: string) => boolean[]): Manager['read'] {
  return ({ [key]: value }) => {
    if (value === undefined) return 'unanswered';
    return consents(value).some(Boolean) ? 'accepted' : 'refused';
  };
}

/** For a manager that stores one word: any but `refusal` lets the site track. */
export function byValue(key: string, refusal: string) {
  return byConsents(key, (value) => [value !== refusal]);
}
