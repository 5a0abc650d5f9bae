export const LEAD = {
  name: 'Visitante Teste',
  email: 'visitante@example.com',
  phone: '(11) 98765-4321',
  city: 'São Paulo',
  state: 'SP',
  investmentAmount: 'R$ 44.997',
  investmentTime: 'Em até 30 dias',
  paymentMethod: 'A vista',
  interestType: 'Franquia',
};

export const BOOKING = {
  name: 'Visitante Teste',
  email: 'visitante@example.com',
  phone: '(11) 98765-4321',
  city: 'São Paulo',
  preferred_day: 'sexta-26',
  preferred_time: '15h-17h',
};
