// Model-written. Every list is in the order of the first.

const list = (words: string): string[] => words.split(' ');

export const PHYSICS = list(
  'force energy mass velocity light heat pressure magnet atom gravity wave electricity',
);

/** The control: each has as many letters as its physics word, and nothing else to do with it. */
export const UNRELATED = list(
  'horse carpet milk elephant bread goat sandwich garden frog blanket shoe grandmother',
);

export const LANGUAGES = [
  {
    name: 'Hindi',
    font: 'Noto Sans Devanagari',
    translated: list('बल ऊर्जा द्रव्यमान वेग प्रकाश ऊष्मा दाब चुंबक परमाणु गुरुत्वाकर्षण तरंग विद्युत'),
    transliterated: list('फ़ोर्स एनर्जी मास वेलोसिटी लाइट हीट प्रेशर मैग्नेट एटम ग्रैविटी वेव इलेक्ट्रिसिटी'),
  },
  {
    name: 'Tamil',
    font: 'Noto Sans Tamil',
    translated: list('விசை ஆற்றல் நிறை திசைவேகம் ஒளி வெப்பம் அழுத்தம் காந்தம் அணு ஈர்ப்பு அலை மின்சாரம்'),
    transliterated: list(
      'ஃபோர்ஸ் எனர்ஜி மாஸ் வெலாசிட்டி லைட் ஹீட் பிரஷர் மேக்னட் ஆட்டம் கிராவிட்டி வேவ் எலக்ட்ரிசிட்டி',
    ),
  },
  {
    name: 'Telugu',
    font: 'Noto Sans Telugu',
    translated: list('బలం శక్తి ద్రవ్యరాశి వేగం కాంతి ఉష్ణం పీడనం అయస్కాంతం పరమాణువు గురుత్వాకర్షణ తరంగం విద్యుత్తు'),
    transliterated: list('ఫోర్స్ ఎనర్జీ మాస్ వెలాసిటీ లైట్ హీట్ ప్రెషర్ మాగ్నెట్ ఆటమ్ గ్రావిటీ వేవ్ ఎలక్ట్రిసిటీ'),
  },
];
