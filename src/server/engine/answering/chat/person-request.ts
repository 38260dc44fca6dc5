import { anyPhrase, holds, spaced } from './phrases.ts';

const PERSON = anyPhrase(
  `human, humans, human being, person, someone, somebody, agent, operator, representative, staff, live chat,
  Mensch, Menschen, Mitarbeiter, Mitarbeiterin, jemand, jemandem, humain, personne, quelqu’un, conseiller,
  humano, persona, alguien, agente, pessoa, alguém, atendente, オペレーター, 担当者, 人間, 人工, 真人, موظف, شخص, إنسان`,
);
/** The words around it in "Can I talk to a real person, please?". */
const ASKING = anyPhrase(
  `I, I’d, me, you, a, an, to, with, can, could, may, want, wanna, need, would, like, let, just, please, pls, now, talk,
  speak, chat, get, connect, put, through, real, live, actual, is there, member of,
  ich, will, möchte, kann, bitte, mit, einem, einer, echten, sprechen, reden,
  je, veux, voudrais, peux, puis, parler, à, un, une, vrai, vraie, s’il vous plaît,
  quiero, quisiera, puedo, necesito, hablar, con, una, por favor, quero, queria, posso, falar, com, um, uma,
  と, に, 話したい, つないで, 繋いで, ください, です, お願いします, 我, 要, 想, 找, 转, 轉, 请, 客服, 服务,
  أريد, التحدث, أتحدث, أن, مع, إلى, حقيقي, من فضلك`,
);

/** Whether the message asks for a person and nothing else, which "Can someone else collect my order?" does not. */
export function asksForPerson(message: string): boolean {
  const text = spaced(message);
  return holds(text, PERSON) && text.replace(PERSON, '').replace(ASKING, '').trim() === '';
}
