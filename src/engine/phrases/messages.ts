// What a site or an app tells its user, matched against lower-cased text. It stays, whatever
// words it shares with a nag.

/** News of the user's own order, account or action. */
export const OUTCOME =
  /\b(?:applied|has (?:ended|expired|been)|have been|was (?:not )?(?:sent|saved|added|removed|created|updated|scheduled|published|cancell?ed|declined)|(?:sent|saved|copied|scheduled|published|deleted|uploaded|exported)(?:[.!]|$| to\b| for\b)|added to (?:your|the|cart|bag|basket)|successfully|failed|error\b|could(?: not|n.t)|unable to|went wrong|are you sure|cannot be undone|unsaved|order (?:updates|confirm|number)|your (?:order|payment|session|account|plan|subscription|trial|card|booking|invoice|cart|bag|basket) (?:is|has|was|will|ends|renews|expires|\()|will be (?:charged|billed|sent to \d)|subtotal|you(?:.re| are) (?:now |already )?(?:un)?subscribed|check your (?:inbox|e-?mail) (?:to|for)|thank(?:s| you) for (?:subscribing|signing up))|fehlgeschlagen|wurde (?:gespeichert|gesendet)|sind sie sicher|a échoué|a été (?:enregistré|envoyé)|êtes-vous sûr|no se (?:pudo|ha podido)|se ha (?:guardado|enviado)|não foi possível|non è stato possibile|ошибка|не удалось|できませんでした|失败/;

/** Only where no e-mail address is asked for: a sign-up form's small print says these too. */
export const OWN_ACCOUNT =
  /\byour (?:current |saved )?(?:payment|card|bank|account|subscription|membership|plan|trial|invoice|bill|booking|reservation|session|password|draft|changes|upload|cart|bag|basket|delivery|refund)\b|\bihre? (?:zahlung|konto|abo|bestellung|warenkorb)|votre (?:paiement|compte|abonnement|commande|panier)|\b[st]u (?:pago|cuenta|suscripción|pedido|carrito)/;

export const SAFETY =
  /\b(?:warning|emergency|evacuat|danger|severe weather|(?:product|safety|food) recall|recall(?:ed| notice|:)|do not (?:eat|drink|use)|safety (?:notice|alert)|security (?:notice|alert|update)|(?:flood|storm|fire|heat|weather|travel|health) (?:alert|advisory|watch)|wildfire|hurricane|tornado|tsunami|earthquake|boil (?:your )?water|outage|disruption|scheduled maintenance|scam|fraud|phishing|allerg|crisis)|warnung|notfall|rückruf|\bvigilance|évacu|rappel (?:de )?produit|advertencia|emergenc|emergênc|allerta|waarschuwing|ostrzeżenie|внимание|предупреждение|эвакуац|警報|避難|警告|紧急|تحذير|चेतावनी/;

/** The whole label of a button that carries out, or gives up, something that the user began. */
export const DECISION =
  /cancel (?:my|the) \w|^(?:yes, )?(?:confirm|send(?! me| my| the (?:code|offer))|delete|remove|discard|save(?: changes| draft)?$|retry|try again|undo|publish|schedule|archive|unsubscribe|reload|refresh|(?:change|switch|keep|downgrade)(?: \w+){0,3} (?:plan|billing)|switch to|keep editing|stay (?:signed|logged)|(?:sign|log) out|view (?:cart|bag|basket)|bestätigen|löschen|confirmer|supprimer|confirmar|eliminar|excluir|conferma|elimina|подтвердить|удалить|削除|删除)/;

export const CANCEL =
  /^(?:cancel|abbrechen|annuler|cancelar|annulla|annuleren|anuluj|отмена|キャンセル|取消)$/;

export const TOUR_STEP =
  /^\W*(?:next|previous|prev|back|done|finish|(?:skip|end|exit|start|take) (?:the )?(?:tour|tutorial)|weiter|zurück|suivant|précédent|siguiente|anterior|próximo|avanti|далее|次へ|下一步)\W*(?:\(.*)?$/;

/** On or beside the picture of a call. */
export const CALL =
  /^you\b|\(you\)|self.?view|camera|microphone|\bmic\b|hang up|(?:leave|end) (?:the )?(?:call|meeting)|screen.?shar|presenting|participant/;
