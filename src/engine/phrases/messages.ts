// What a site or an app tells its user, matched against lower-cased text. It stays, whatever
// words it shares with a nag.
import { patternsIn } from './join';
import { messages } from './languages';

const any = patternsIn(messages);

/** News of the user's own order, account or action. */
export const OUTCOME = new RegExp(any('OUTCOME'));

/** Only where no e-mail address is asked for: a sign-up form's small print says these too. */
export const OWN_ACCOUNT = new RegExp(any('OWN_ACCOUNT'));

export const SAFETY = new RegExp(any('SAFETY'));

/** The whole label of a button that carries out, or gives up, something that the user began. */
export const DECISION = new RegExp(any('DECISION'));

export const CANCEL = new RegExp(`^${any('CANCEL')}$`);

export const TOUR_STEP = new RegExp(`^\\W*${any('TOUR_STEP')}\\W*(?:\\(.*)?$`);

/** On or beside the picture of a call. */
export const CALL = new RegExp(any('CALL'));

/** Approving a sign-in or a payment, for which a site may send its user to its app. */
export const APPROVAL = new RegExp(any('APPROVAL'));

/** The label of a button that does more than put a message away. */
export const NOT_JUST_OK = new RegExp(`^(?!\\P{L}*${any('JUST_OK')}?\\P{L}*$)`, 'u');
