import type { Language } from '../../../../contract/appearance.ts';

type Phrases = Record<'greeting' | 'thanks' | 'agreement' | 'goodbye', string>;

/** Known only on a page in that language: elsewhere "tack" may be what a visitor asks about. */
export const LOCAL_PHRASES: Partial<Record<Language, Phrases>> = {
  it: {
    greeting: 'ciao, salve, buongiorno, buonasera',
    thanks: 'grazie, grazie mille',
    agreement: 'va bene, perfetto',
    goodbye: 'arrivederci, a presto',
  },
  nl: {
    greeting: 'hoi, goedemorgen, goedemiddag, goedenavond',
    thanks: 'bedankt, dank je, dank u, dank je wel, dank u wel',
    agreement: 'oké, prima',
    goodbye: 'doei, tot ziens',
  },
  pl: {
    greeting: 'cześć, witam, dzień dobry',
    thanks: 'dziękuję, dzięki',
    agreement: 'dobrze, rozumiem',
    goodbye: 'do widzenia',
  },
  cs: {
    greeting: 'ahoj, dobrý den',
    thanks: 'děkuji, díky',
    agreement: 'dobře, rozumím',
    goodbye: 'na shledanou',
  },
  sk: {
    greeting: 'ahoj, dobrý deň',
    thanks: 'ďakujem, vďaka',
    agreement: 'dobre, rozumiem',
    goodbye: 'dovidenia',
  },
  hu: {
    greeting: 'szia, jó napot, üdvözlöm',
    thanks: 'köszönöm, köszi',
    agreement: 'rendben, értem',
    goodbye: 'viszlát, viszontlátásra',
  },
  ro: {
    greeting: 'bună, salut, bună ziua',
    thanks: 'mulțumesc, mersi',
    agreement: 'bine, am înțeles',
    goodbye: 'la revedere',
  },
  sv: {
    greeting: 'hej, hejsan, god morgon',
    thanks: 'tack, tack så mycket',
    agreement: 'okej, bra',
    goodbye: 'hej då',
  },
  da: {
    greeting: 'hej, goddag, godmorgen',
    thanks: 'tak, mange tak',
    agreement: 'fint, godt',
    goodbye: 'farvel',
  },
  nb: {
    greeting: 'hei, god dag, god morgen',
    thanks: 'takk, tusen takk',
    agreement: 'greit, fint',
    goodbye: 'ha det, ha det bra',
  },
  fi: {
    greeting: 'hei, moi, terve',
    thanks: 'kiitos, kiitos paljon',
    agreement: 'selvä, hyvä',
    goodbye: 'näkemiin',
  },
  tr: {
    greeting: 'merhaba, selam, günaydın',
    thanks: 'teşekkürler, teşekkür ederim',
    agreement: 'tamam, anladım',
    goodbye: 'hoşça kalın, görüşürüz',
  },
  el: {
    greeting: 'γεια, γεια σας, καλημέρα, καλησπέρα',
    thanks: 'ευχαριστώ, ευχαριστώ πολύ',
    agreement: 'εντάξει',
    goodbye: 'αντίο',
  },
  ru: {
    greeting: 'привет, здравствуйте, добрый день',
    thanks: 'спасибо, большое спасибо',
    agreement: 'хорошо, понятно',
    goodbye: 'пока, до свидания',
  },
  uk: {
    greeting: 'привіт, вітаю, добрий день',
    thanks: 'дякую, щиро дякую',
    agreement: 'добре, зрозуміло',
    goodbye: 'бувайте, до побачення',
  },
  he: {
    greeting: 'שלום, היי, בוקר טוב',
    thanks: 'תודה, תודה רבה',
    agreement: 'בסדר, הבנתי',
    goodbye: 'להתראות, ביי',
  },
  fa: { greeting: 'سلام, درود', thanks: 'ممنون, متشکرم, مرسی', agreement: 'باشه', goodbye: 'خداحافظ' },
  hi: { greeting: 'नमस्ते, नमस्कार', thanks: 'धन्यवाद, शुक्रिया', agreement: 'ठीक है', goodbye: 'अलविदा' },
  th: {
    greeting: 'สวัสดี, สวัสดีครับ, สวัสดีค่ะ',
    thanks: 'ขอบคุณ, ขอบคุณครับ, ขอบคุณค่ะ',
    agreement: 'ตกลง, โอเค',
    goodbye: 'ลาก่อน',
  },
  vi: {
    greeting: 'xin chào, chào bạn',
    thanks: 'cảm ơn, cảm ơn bạn',
    agreement: 'được rồi',
    goodbye: 'tạm biệt',
  },
  id: {
    greeting: 'halo, hai, selamat pagi, selamat siang',
    thanks: 'terima kasih, makasih',
    agreement: 'oke, baik',
    goodbye: 'sampai jumpa',
  },
  ko: {
    greeting: '안녕하세요, 안녕',
    thanks: '감사합니다, 고맙습니다, 고마워요',
    agreement: '알겠습니다, 네',
    goodbye: '안녕히 계세요',
  },
};
