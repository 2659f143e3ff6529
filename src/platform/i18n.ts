import type messages from '../../public/_locales/en/messages.json';
import { api } from './api';

export type MessageKey = keyof typeof messages;

/** A message from `_locales`, with `$1`, `$2`… filled in. The compiler checks the key. */
export function t(key: MessageKey, ...values: string[]): string {
  return api.i18n.getMessage(key, values);
}

/** For the core, which builds its keys at run time. */
export function translate(key: string, detail = ''): string {
  return api.i18n.getMessage(key, detail);
}
