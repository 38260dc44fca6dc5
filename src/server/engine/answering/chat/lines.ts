import type { Language } from '../../../../contract/appearance.ts';

export type Line =
  | 'greeting'
  | 'thanks'
  | 'agreement'
  | 'goodbye'
  | 'unsure'
  | 'perhaps'
  | 'declined'
  | 'offer'
  | 'stale'
  | 'unanswered';

/** What the chatbot says in its own words. */
export const LINES: Record<Language, Record<Line, string>> = {
  en: {
    greeting: 'Hello! What would you like to know?',
    thanks: 'You’re welcome! Is there anything else you’d like to know?',
    agreement: 'If there is anything else you’d like to know, just ask.',
    goodbye: 'Goodbye, and thanks for stopping by!',
    unsure: 'I’m not sure I have the answer. Did you mean one of these?',
    perhaps: 'I’m not sure I have the answer, but this may help:',
    declined: 'I’m sorry, I don’t know that.',
    unanswered: 'I don’t have an answer to this question: “{question}”',
    offer: 'Leave a message with your email address, and we’ll get back to you.',
    stale: 'This answer may be out of date. To be certain, please leave us a message.',
  },
  de: {
    greeting: 'Hallo! Was möchten Sie wissen?',
    thanks: 'Gern geschehen! Möchten Sie noch etwas wissen?',
    agreement: 'Wenn Sie noch etwas wissen möchten, fragen Sie einfach.',
    goodbye: 'Auf Wiedersehen, und danke für Ihren Besuch!',
    unsure: 'Ich bin nicht sicher, ob ich die Antwort kenne. Meinten Sie eine dieser Fragen?',
    perhaps: 'Ich bin nicht sicher, ob ich die Antwort kenne, aber vielleicht hilft das:',
    declined: 'Das weiß ich leider nicht.',
    unanswered: 'Auf diese Frage habe ich keine Antwort: „{question}“',
    offer: 'Hinterlassen Sie eine Nachricht mit Ihrer E-Mail-Adresse, dann melden wir uns.',
    stale:
      'Diese Antwort ist möglicherweise veraltet. Um sicherzugehen, schreiben Sie uns bitte eine Nachricht.',
  },
  fr: {
    greeting: 'Bonjour ! Que souhaitez-vous savoir ?',
    thanks: 'Avec plaisir ! Avez-vous une autre question ?',
    agreement: 'Si vous avez une autre question, n’hésitez pas.',
    goodbye: 'Au revoir, et merci de votre visite !',
    unsure: 'Je ne suis pas sûr d’avoir la réponse. S’agit-il de l’une de ces questions ?',
    perhaps: 'Je ne suis pas sûr d’avoir la réponse, mais ceci peut vous aider :',
    declined: 'Désolé, je ne sais pas.',
    unanswered: 'Je n’ai pas de réponse à cette question\u00a0: «\u00a0{question}\u00a0»',
    offer: 'Laissez un message avec votre adresse e-mail, et nous vous répondrons.',
    stale: 'Cette réponse n’est peut-être plus à jour. Pour vous en assurer, laissez-nous un message.',
  },
  es: {
    greeting: '¡Hola! ¿Qué te gustaría saber?',
    thanks: '¡De nada! ¿Tienes alguna otra pregunta?',
    agreement: 'Si quieres saber algo más, solo tienes que preguntar.',
    goodbye: '¡Hasta pronto, y gracias por tu visita!',
    unsure: 'No estoy seguro de tener la respuesta. ¿Te refieres a alguna de estas preguntas?',
    perhaps: 'No estoy seguro de tener la respuesta, pero quizá esto te ayude:',
    declined: 'Lo siento, no lo sé.',
    unanswered: 'No tengo respuesta para esta pregunta: «{question}»',
    offer: 'Déjanos un mensaje con tu correo electrónico y te responderemos.',
    stale: 'Puede que esta respuesta esté desactualizada. Para confirmarla, déjanos un mensaje.',
  },
  pt: {
    greeting: 'Olá! O que gostaria de saber?',
    thanks: 'De nada! Tem mais alguma pergunta?',
    agreement: 'Se quiser saber mais alguma coisa, é só perguntar.',
    goodbye: 'Até logo, e agradecemos a sua visita!',
    unsure: 'Não tenho certeza da resposta. É alguma destas perguntas?',
    perhaps: 'Não tenho certeza da resposta, mas talvez isto ajude:',
    declined: 'Desculpe, não sei responder.',
    unanswered: 'Não tenho resposta para esta pergunta: “{question}”',
    offer: 'Deixe uma mensagem com o seu e-mail, e nós responderemos.',
    stale: 'Esta resposta pode estar desatualizada. Para confirmar, deixe-nos uma mensagem.',
  },
  ja: {
    greeting: 'こんにちは。どのようなことをお知りになりたいですか？',
    thanks: 'どういたしまして。ほかにご質問はありますか？',
    agreement: 'ほかにご質問があれば、お気軽にどうぞ。',
    goodbye: 'ご利用ありがとうございました。',
    unsure: '確かなお答えが見つかりませんでした。次の中に該当する質問はありますか？',
    perhaps: '確かなお答えではありませんが、こちらが参考になるかもしれません。',
    declined: '申し訳ありませんが、わかりません。',
    unanswered: '「{question}」については、お答えが見つかりませんでした。',
    offer: 'メールアドレスとメッセージを残していただければ、こちらからご連絡します。',
    stale: 'この回答は古い可能性があります。ご確認が必要な場合は、メッセージをお送りください。',
  },
  zh: {
    greeting: '您好！请问您想了解什么？',
    thanks: '不客气！还有其他问题吗？',
    agreement: '如果还有其他问题，请随时提问。',
    goodbye: '再见，感谢您的光临！',
    unsure: '我不确定是否有答案。您想问的是以下问题之一吗？',
    perhaps: '我不确定是否有答案，但以下内容也许有帮助：',
    declined: '抱歉，这个问题我不知道。',
    unanswered: '关于“{question}”，我没有找到答案。',
    offer: '请留言并留下您的电子邮箱，我们会回复您。',
    stale: '此回答可能已过时。如需确认，请给我们留言。',
  },
  ar: {
    greeting: 'مرحبًا! ماذا تودّ أن تعرف؟',
    thanks: 'على الرحب والسعة! هل لديك سؤال آخر؟',
    agreement: 'إن كان لديك سؤال آخر فلا تتردد في طرحه.',
    goodbye: 'إلى اللقاء، وشكرًا لزيارتك!',
    unsure: 'لست متأكدًا من الإجابة. هل تقصد أحد هذه الأسئلة؟',
    perhaps: 'لست متأكدًا من الإجابة، لكن قد يفيدك ما يلي:',
    declined: 'عذرًا، لا أعرف الإجابة.',
    unanswered: 'ليست لديّ إجابة عن هذا السؤال: «{question}»',
    offer: 'اترك رسالة مع بريدك الإلكتروني وسنردّ عليك.',
    stale: 'قد تكون هذه الإجابة قديمة. للتأكد، يُرجى ترك رسالة لنا.',
  },
};
