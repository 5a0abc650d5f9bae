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

/** All that the stand's short forms ask. */
export const AT_STAND = { name: LEAD.name, phone: LEAD.phone };
export const SLOT = {
  preferred_day: BOOKING.preferred_day,
  preferred_time: BOOKING.preferred_time,
};
