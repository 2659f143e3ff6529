// Written by tools/phrases/index-languages.ts. A script gets only the sections that it imports.
import * as ar from './ar.json';
import * as ca from './ca.json';
import * as cs from './cs.json';
import * as da from './da.json';
import * as de from './de.json';
import * as el from './el.json';
import * as en from './en.json';
import * as es from './es.json';
import * as et from './et.json';
import * as fi from './fi.json';
import * as fr from './fr.json';
import * as gl from './gl.json';
import * as he from './he.json';
import * as hi from './hi.json';
import * as hr from './hr.json';
import * as hu from './hu.json';
import * as id from './id.json';
import * as is from './is.json';
import * as it from './it.json';
import * as ja from './ja.json';
import * as ko from './ko.json';
import * as lt from './lt.json';
import * as nl from './nl.json';
import * as no from './no.json';
import * as pl from './pl.json';
import * as pt from './pt.json';
import * as ro from './ro.json';
import * as ru from './ru.json';
import * as sv from './sv.json';
import * as th from './th.json';
import * as tr from './tr.json';
import * as uk from './uk.json';
import * as vi from './vi.json';
import * as zh from './zh.json';

export const controls = [
  ar.controls,
  de.controls,
  en.controls,
  es.controls,
  et.controls,
  fi.controls,
  fr.controls,
  he.controls,
  hi.controls,
  hr.controls,
  hu.controls,
  it.controls,
  ja.controls,
  ko.controls,
  lt.controls,
  nl.controls,
  pl.controls,
  pt.controls,
  ru.controls,
  sv.controls,
  th.controls,
  tr.controls,
  zh.controls,
] as const;
export const consent = [
  ar.consent,
  cs.consent,
  da.consent,
  de.consent,
  el.consent,
  en.consent,
  es.consent,
  fi.consent,
  fr.consent,
  hi.consent,
  hu.consent,
  is.consent,
  it.consent,
  ja.consent,
  ko.consent,
  nl.consent,
  no.consent,
  pl.consent,
  pt.consent,
  ro.consent,
  ru.consent,
  sv.consent,
  th.consent,
  tr.consent,
  uk.consent,
  zh.consent,
] as const;
export const overlays = [
  ar.overlays,
  cs.overlays,
  de.overlays,
  el.overlays,
  en.overlays,
  es.overlays,
  fr.overlays,
  hi.overlays,
  it.overlays,
  ja.overlays,
  ko.overlays,
  nl.overlays,
  pl.overlays,
  pt.overlays,
  ru.overlays,
  sv.overlays,
  tr.overlays,
  uk.overlays,
  zh.overlays,
] as const;
export const blocks = [
  ar.blocks,
  cs.blocks,
  da.blocks,
  de.blocks,
  el.blocks,
  en.blocks,
  es.blocks,
  fi.blocks,
  fr.blocks,
  hi.blocks,
  id.blocks,
  it.blocks,
  ja.blocks,
  ko.blocks,
  nl.blocks,
  no.blocks,
  pl.blocks,
  pt.blocks,
  ru.blocks,
  sv.blocks,
  tr.blocks,
  zh.blocks,
] as const;
export const disclosures = [
  ar.disclosures,
  cs.disclosures,
  da.disclosures,
  de.disclosures,
  el.disclosures,
  en.disclosures,
  es.disclosures,
  fi.disclosures,
  fr.disclosures,
  hi.disclosures,
  id.disclosures,
  it.disclosures,
  ja.disclosures,
  ko.disclosures,
  nl.disclosures,
  no.disclosures,
  pl.disclosures,
  pt.disclosures,
  ru.disclosures,
  sv.disclosures,
  tr.disclosures,
  zh.disclosures,
] as const;
export const buttons = [
  ar.buttons,
  ca.buttons,
  cs.buttons,
  da.buttons,
  de.buttons,
  el.buttons,
  en.buttons,
  es.buttons,
  fi.buttons,
  fr.buttons,
  gl.buttons,
  hi.buttons,
  hu.buttons,
  is.buttons,
  it.buttons,
  ja.buttons,
  ko.buttons,
  nl.buttons,
  no.buttons,
  pl.buttons,
  pt.buttons,
  ro.buttons,
  ru.buttons,
  sv.buttons,
  tr.buttons,
  uk.buttons,
  zh.buttons,
] as const;
export const recipes = [
  ar.recipes,
  cs.recipes,
  da.recipes,
  de.recipes,
  el.recipes,
  en.recipes,
  es.recipes,
  fi.recipes,
  fr.recipes,
  he.recipes,
  hi.recipes,
  hr.recipes,
  hu.recipes,
  id.recipes,
  it.recipes,
  ja.recipes,
  ko.recipes,
  nl.recipes,
  no.recipes,
  pl.recipes,
  pt.recipes,
  ro.recipes,
  ru.recipes,
  sv.recipes,
  tr.recipes,
  uk.recipes,
  vi.recipes,
  zh.recipes,
] as const;
export const questions = [
  da.questions,
  de.questions,
  en.questions,
  es.questions,
  fr.questions,
  it.questions,
  ja.questions,
  nl.questions,
  pl.questions,
  pt.questions,
  ru.questions,
  sv.questions,
] as const;
export const switches = [
  da.switches,
  de.switches,
  en.switches,
  es.switches,
  fi.switches,
  fr.switches,
  it.switches,
  ja.switches,
  nl.switches,
  no.switches,
  pl.switches,
  pt.switches,
  ru.switches,
  sv.switches,
  zh.switches,
] as const;
