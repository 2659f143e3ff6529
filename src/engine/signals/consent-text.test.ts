import { expect, test } from 'vitest';
import { isConsentText, isCookieTrouble } from './consent-text';

test.each([
  'This website uses cookies.',
  'We use cookies to keep you signed in and to count visits. You can block or delete cookies in your browser. OK',
  'We use cookies to enable the basket. Got it',
  'We use cookies for analytics. If cookies are disabled, some features may not work. Enable cookies Decline',
  'Cookies help us deliver our services. By using our services, you agree to our use of cookies. OK',
  'Can we use analytics cookies? They are disabled by default. Accept Reject',
  'We use cookies to improve the site. By continuing you accept our terms. Accept',
  'We and our 212 partners store and access information on your device, such as identifiers, and use precise geolocation data. Agree More options',
  'May we measure your visit? Yes No',
  'Help us improve by sharing anonymous usage statistics. Allow No thanks',
  'Hi! Could we please enable some additional services for Analytics & Marketing? You can always change or withdraw your consent later. Let me choose I decline That’s ok',
  'We would like to show you personalised ads, which keep this site free. Agree Disagree',
  'We value your privacy. We process your personal data to measure and improve our sites and to assist our marketing. Accept all Reject all',
  'Your privacy choices. This site uses tracking technologies for advertising. Opt out OK',
  'Wir verwenden Cookies. Sie können Cookies in Ihrem Browser löschen. Verstanden',
  'Dürfen wir Ihren Besuch anonym auswerten? Ja Nein',
  'Wir und unsere Partner speichern Informationen auf Ihrem Gerät, um Werbung zu messen. Zustimmen',
  'Avec votre accord, nous et nos partenaires utilisons des traceurs pour mesurer l’audience. Accepter',
  '¿Podemos recopilar estadísticas anónimas de uso para mejorar el sitio? Aceptar Rechazar',
  'Nós e os nossos parceiros tratamos dados pessoais para anúncios personalizados. Aceitar Recusar',
  'Possiamo raccogliere statistiche anonime di utilizzo? Accetta Rifiuta',
  'Mogen we anonieme gebruiksstatistieken verzamelen? Toestaan Weigeren',
  'My i nasi partnerzy przechowujemy informacje na urządzeniu w celach reklamowych. Akceptuję',
  'Мы собираем анонимную статистику, чтобы улучшить сайт. Принять Отклонить',
  '当サイトでは、サービス向上のため利用状況を分析します。よろしいですか？ 同意する 拒否する',
  '我们希望收集匿名使用数据以改进网站。同意 拒绝',
  'نستخدم نحن وشركاؤنا تقنيات التتبع لعرض إعلانات مخصصة. موافق',
  'हम और हमारे पार्टनर आपके डिवाइस पर जानकारी संग्रहीत करते हैं। स्वीकार करें',
  'Får vi samla in anonym statistik om ditt besök? Godkänn Avvisa',
  'Vi bruker informasjonskapsler for å forbedre nettstedet. Godta',
  'Käytämme evästeitä sivuston parantamiseen. Hyväksy',
])('knows a request for consent: %s', (text) => {
  expect(isConsentText(text.toLowerCase())).toBe(true);
  expect(isCookieTrouble(text.toLowerCase())).toBe(false);
});

test.each([
  'Your browser is blocking cookies. We use cookies to keep you signed in. OK',
  'Cookies are disabled. We use cookies to improve your experience, so please turn them on. OK',
  'This site uses cookies. Enable cookies to sign in.',
  'Please allow third-party cookies in your browser to use this editor. OK',
  'We use cookies to hold your basket. You must accept cookies to continue.',
  'If the problem persists, clear your cookies and reload. Got it',
  'Delete all cookies? This signs you out of most sites. Cancel OK',
  'Your session has expired. We use cookies to remember you. OK',
  'We couldn’t set a cookie, so your changes will not be kept. OK',
  'Ihr Browser blockiert Cookies. Wir verwenden Cookies für den Warenkorb. OK',
  'Veuillez activer les cookies pour utiliser notre site. OK',
  'Las cookies están desactivadas en su navegador. Aceptar',
  'Включите cookie, чтобы использовать наш сайт. Понятно',
  'Cookieが無効になっています。当サイトを利用するには有効にしてください。',
  '您的浏览器已禁用 Cookie，无法使用本网站。',
])('knows trouble with cookies: %s', (text) => {
  expect(isCookieTrouble(text.toLowerCase())).toBe(true);
  expect(isConsentText(text.toLowerCase())).toBe(false);
});

test.each([
  '',
  'We use real butter in our cookies. OK',
  'Our cookies may contain nuts. We use shared equipment. I understand',
  'Add a box of our cookies to this gift? Yes No thanks',
  'We have updated our terms of service, and how we use cookies. You must accept them to continue. Accept Decline',
  'We updated how we use cookies and personal data. You must accept the new terms to keep your account. I agree',
  'Chartly wants to access your Google Analytics data. Allow Deny',
  'Allow Chartly to read your usage data and profile? You can revoke this later. Allow Deny',
  'May we use your location to show stores nearby? Allow Don’t allow',
  'We need your camera to measure your face for glasses. Do you allow this? Allow Deny',
  'Do you consent to us sharing your personal data with your doctor to improve your care? I agree Decline',
  'This meeting is being recorded. We analyse usage data to improve it. By continuing you consent. Got it Leave',
  'Sign in. Email Password. We use cookies to keep you signed in.',
  'We use cookies to keep you signed in. Username Password Continue',
  'Join our newsletter. We use tracking pixels to measure opens, and you can withdraw consent at any time. Agree',
  'Get 10% off! By joining you consent to personalised ads from us and our partners. Opt out at any time. No thanks',
  'Home Shop About us Terms of use Cookie policy Cookie settings',
  'About us Cookies Use cases Set up Contact',
  'You must be 18 or older to enter. This site uses cookies. I agree',
  'Track your traffic with our analytics. Can we show you around? Start the tour',
  'Connect Google Analytics to this project? We will import your traffic. OK Cancel',
  'Set-Cookie: the server uses this header to send a cookie to the browser.',
])('leaves alone: %s', (text) => {
  expect(isConsentText(text.toLowerCase())).toBe(false);
});

test.each(['cookie ', 'store data ', 'and our ', 'if ', 'a', 'measure '])(
  'is quick on "%s" repeated',
  (piece) => {
    const start = performance.now();
    isConsentText(`cookies ${piece.repeat(100_000)}`);
    expect(performance.now() - start).toBeLessThan(1000);
  },
);
