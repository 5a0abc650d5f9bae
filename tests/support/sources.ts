// What portals and Google post, written from their documentation.

export const PORTAL_LEAD = {
  nome: 'Visitante do Portal',
  telefone: '(11) 98765-4321',
  email: 'portal@example.com',
  cidade: 'Sorocaba',
};

/** As text, because its ids have more digits than a JavaScript number keeps. */
export function googleLead(
  key,
  { id = 'Cj0K-primeiro', isTest = false, name = 'Visitante do Google' } = {},
) {
  const columns = [
    { column_id: 'FULL_NAME', column_name: 'Full Name', string_value: name },
    { column_id: 'PHONE_NUMBER', column_name: 'User Phone', string_value: '+5521987650001' },
    { column_id: 'EMAIL', string_value: 'google@example.com' },
    { column_id: 'REGION', column_name: 'Region', string_value: 'State of Rio de Janeiro' },
    {
      column_id: 'quanto_quer_investir?',
      column_name: 'Quanto quer investir?',
      string_value: '50 mil',
    },
  ];
  return `{"lead_id": "${id}", "api_version": "1.0", "form_id": 40000000001, "campaign_id": 98765432109876543,
    "google_key": "${key}", "is_test": ${isTest}, "gcl_id": "clique-${id}", "user_column_data": ${JSON.stringify(columns)}}`;
}

/** A request's options for a body of text, a form, or anything else as JSON. */
export function posting(body, type = 'application/json') {
  if (body instanceof URLSearchParams || body instanceof FormData) return { method: 'POST', body };
  const isRaw = typeof body === 'string' || body instanceof Uint8Array;
  return {
    method: 'POST',
    headers: { 'content-type': type },
    body: isRaw ? body : JSON.stringify(body),
  };
}
