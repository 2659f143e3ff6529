import { describe } from 'vitest';
import { banner, modal, site, story } from '../hard-cases/site';
import { testPages } from './verdicts';

describe('other languages', () => {
  // Where a language has its own word for cookies, or its banners avoid the word, so do these.
  const notices = {
    de: [
      'Wir und unsere Partner speichern Informationen auf Ihrem Gerät und verarbeiten personenbezogene Daten. Ihre Einwilligung können Sie jederzeit widerrufen.',
      'Einstellungen',
      'Zustimmen und weiter',
    ],
    fr: [
      'Avec votre accord, nous et nos partenaires utilisons des traceurs pour mesurer l’audience et personnaliser les publicités.',
      'Continuer sans accepter',
      'Tout accepter',
    ],
    es: [
      'Utilizamos cookies propias y de terceros para analizar tus hábitos de navegación.',
      'Configurar',
      'Aceptar y continuar',
    ],
    pt: [
      'Usamos cookies para melhorar a sua experiência. Ao continuar navegando, você concorda com a nossa Política de Privacidade.',
      'Saiba mais',
      'Prosseguir',
    ],
    it: [
      'Noi e terze parti selezionate utilizziamo cookie o tecnologie simili per finalità tecniche e, con il tuo consenso, per altre finalità.',
      'Rifiuta',
      'Accetta',
    ],
    nl: [
      'Wij plaatsen cookies om de site goed te laten werken en om advertenties op jou af te stemmen.',
      'Zelf instellen',
      'Akkoord',
    ],
    pl: [
      'Ta strona używa ciasteczek, aby świadczyć usługi na najwyższym poziomie. Dalsze korzystanie oznacza zgodę na ich użycie.',
      'Ustawienia',
      'Przejdź do serwisu',
    ],
    ru: [
      'Мы используем файлы куки, чтобы сайт работал лучше. Оставаясь с нами, вы соглашаетесь на их использование.',
      'Подробнее',
      'Хорошо',
    ],
    ja: [
      '当サイトでは、利便性の向上のためクッキーを使用しています。閲覧を続けると、使用に同意したものとみなされます。',
      '詳細',
      '同意する',
    ],
    zh: [
      '我们使用Cookie来改善您的浏览体验。继续浏览即表示您同意我们的隐私政策。',
      '了解更多',
      '我知道了',
    ],
    ar: [
      'نستخدم ملفات تعريف الارتباط لتحسين تجربتك على موقعنا. بمتابعة التصفح فإنك توافق على استخدامها.',
      'الإعدادات',
      'موافق',
    ],
    hi: [
      'हम आपके अनुभव को बेहतर बनाने के लिए कुकीज़ का उपयोग करते हैं। साइट का उपयोग जारी रखकर आप इससे सहमत होते हैं।',
      'और जानें',
      'स्वीकार करें',
    ],
  };
  const pages = Object.entries(notices).map(([language, [text, other, accept]], index) => {
    const inside = `<div dir="auto">${text}</div><a href="#">${other}</a> <button>${accept}</button>`;
    const after = index % 3 === 0 ? modal(inside) : banner(inside);
    return [language, site(story(), { root: `lang="${language}"`, after })];
  });
  testPages(Object.fromEntries(pages), ['calm']);
});
