import { describe, expect, test } from 'vitest';
import { roleOf, type ButtonRole } from './role';

function labels(...lines: string[]): string[] {
  return lines.flatMap((line) => line.split('|'));
}

describe.each<[ButtonRole, string[]]>([
  [
    'refuse',
    labels(
      'Reject all|  REJECT\n ALL |Necessary cookies only|Accept only essential cookies|Reject non-essential|Continue without accepting →|No, thanks|I don’t agree|Reject and close|Decline optional cookies|Use necessary cookies only|Reject analytics cookies',
      'Nur notwendige Cookies akzeptieren|Weiter ohne Einwilligung|Tout refuser|Solo cookies necesarias|Rejeitar todos|Rifiuta tutto|Alleen noodzakelijke cookies|Tylko niezbędne',
      'Отклонить все|すべて拒否する|同意しない|全部拒绝|رفض الكل|सभी अस्वीकार करें|Endast nödvändiga|Afvis alle|Kun nødvendige|Vain välttämättömät',
    ),
  ],
  [
    'settings',
    labels(
      'Manage preferences|Cookie settings|Let me choose|Customise my choices|Manage options|Einstellungen verwalten|Paramétrer les cookies|Configurar|Gerir preferências|Personalizza|Voorkeuren aanpassen|Ustawienia',
      'Настроить|Cookie 設定|管理偏好设置|إدارة التفضيلات|कुकी सेटिंग|Inställningar|Evästeasetukset',
    ),
  ],
  [
    'save',
    labels(
      'Save|Save preferences|Confirm my choices|Allow selection|Accept selected|Accept current selection|Save & Exit|Auswahl speichern|Enregistrer mes choix|Guardar preferencias|Salvar preferências|Salva le mie scelte|Selectie opslaan|Zapisz ustawienia',
      'Сохранить настройки|設定を保存|保存设置|حفظ التفضيلات|सेटिंग सहेजें|Spara inställningar|Tallenna valinnat',
    ),
  ],
  [
    'close',
    labels(
      '×|✖️|Close|✕ Close|Close this dialog|Dismiss|Not now|Maybe later|Continue to site',
      'Schließen|Plus tard|Ahora no|Agora não|Chiudi|Niet nu|Zamknij|Не сейчас|閉じる|稍后再说|إغلاق|बंद करें|Stäng|Sulje',
    ),
  ],
  [
    'pass',
    labels(
      'Skip|Not interested|Don’t show this again|Kein Interesse|No thanks, I don’t like savings|No thanks, I’d rather pay full price|No, I don’t want 10% off',
    ),
  ],
  [
    'accept',
    labels('OK|Got it!|Accept all|Allow all cookies|I agree|Alle akzeptieren|Принять все|同意する'),
  ],
  ['other', labels('|…|Privacy policy|Learn more|Our 812 partners|Strictly necessary cookies')],
])('%s', (role, examples) => {
  test.each(examples)('is the role of "%s"', (label) => {
    expect(roleOf(label)).toBe(role);
  });
});

test.each(
  labels(
    'Reject and subscribe|Reject & pay|Reject all for €2.99|Rechazar y pagar|Refuser et s’abonner|Ablehnen und Pur-Abo|Rifiuta e abbonati|Odrzuć i zapłać|Avvisa och prenumerera|Отклонить и подписаться|拒否して購読する|拒绝并订阅',
    'Decline and log out|Reject and create an account|Reject and go to our shop|I disagree, leave|No, take me away|Continue without ads|Decline invitation|Decline call|Do not sell my personal information',
    'Accept non-essential|Accept non-essential cookies|Accept essential and analytics cookies|Accept necessary and functional|Allow optional cookies only|Only recommended cookies|Nicht notwendige Cookies akzeptieren|Do not reject|No, accept all|No problem|Accept all Reject all',
    'Accept and close|Close and accept|OK, close|Agree and continue to site|Save and accept all|Select all and save|Confirm|Confirm all|Alle auswählen und speichern|Accept default settings|Use recommended settings|Continue with these settings|Set cookies|Consent|I consent to preference cookies|Nous consentons aux cookies|Remember these settings',
    'Close account|Close ticket|Leave site|Skip to checkout|Continue in app|Save 20%|Save my card|Account settings|Manage subscription|Browser settings|No, I don’t want to miss out|No thanks, sign in|Not now, install later',
  ),
)('never presses "%s"', (label) => {
  expect(['accept', 'other']).toContain(roleOf(label));
});

test('gives no role to a paragraph', () => {
  expect(roleOf('Reject all cookies. '.repeat(1000))).toBe('other');
});
