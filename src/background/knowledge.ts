import browser from 'webextension-polyfill';
import { WEIGHTS_FILE } from '../engine/calm/model';
import { shippedCalmModel } from '../engine/calm/shipped';
import type { Knowledge } from '../engine/judge';
import { shippedModel } from '../engine/model/shipped';

let knowledge: Knowledge | undefined;
let loading: Promise<Knowledge> | undefined;

async function load(): Promise<Knowledge> {
  try {
    const response = await fetch(browser.runtime.getURL(WEIGHTS_FILE));
    const calm = shippedCalmModel(new Int8Array(await response.arrayBuffer()));
    return (knowledge = { calm, model: shippedModel });
  } finally {
    loading = undefined;
  }
}

/** Read from the extension's own files, once for each start of the worker. */
export async function loadKnowledge(): Promise<Knowledge> {
  return knowledge ?? (loading ??= load());
}
