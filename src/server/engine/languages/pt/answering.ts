import type { AnsweringWords } from '../answering.ts';

export const PORTUGUESE_ANSWERING: AnsweringWords = {
  restricting: 'so somente apenas mas porem contudo exceto salvo desde deve atencao aviso nota cuidado',
  names: {
    address: 'endereco morada localizacao',
    phone: 'telefone numero ligar',
    email: 'email correio',
    money: 'preco custo valor',
    hours: 'horario horas aberto',
  },
  labels: { address: 'Endereço', phone: 'Telefone', email: 'E-mail' },
};
