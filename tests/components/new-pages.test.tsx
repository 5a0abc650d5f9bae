import { fireEvent, screen } from '@testing-library/react';
import { expect } from 'vitest';
import { campaignFrom, duplicatePage } from '../../src/domain/site/pages/copying';
import { pageAt } from '../../src/domain/site/pages/pages';
import { setUpTablet } from '../../src/store/stand/tablet';
import { AT_STAND } from '../support/answers';
import { test } from '../support/connected';
import { renderApp } from '../support/render';
import { find, openAdmin, press, syncNow } from '../support/screens';
import { publishAll } from '../support/site-documents';
import { storedLeads } from '../support/submissions';
import { send, sendLead } from '../support/visitor';

test('a fifth model is chosen on a campaign and at the stand, and the campaign counts its lead', async ({
  backend,
}) => {
  const [model, site] = duplicatePage({}, pageAt({}, '/modelo-loja'), 'Quiosque');
  site['content/models/list'].items.find(({ id }) => id === model).investment = 29_997;
  const [, campaign] = campaignFrom(site, pageAt(site, '/segmentos/advogados'), 'Verão OAB');
  const form = Object.values(campaign).find((values) => 'questions' in values);
  form.questions = [{ id: 'oab', label: 'Qual é a sua seccional?', type: 'text' }];
  await publishAll(backend, { ...site, ...campaign });
  syncNow();

  await renderApp('/campanha/verao-oab');
  await sendLead({ investmentAmount: 'R$ 29.997', custom_oab: 'Paraná' });
  await openAdmin(backend, '/admin?by=campaign');
  await expect
    .poll(async () => (await find('rowheader', 'Verão OAB')).nextElementSibling)
    .toHaveTextContent(/^1$/);

  await setUpTablet({ deviceName: 'Balcão', event: 'expo-abf-2025', pinHash: '' });
  await renderApp('/estande');
  await press('Toque para começar');
  // With no style sheet, the layouts of two widths both show.
  fireEvent.click((await screen.findAllByRole('button', { name: 'Quero Quiosque' }))[0]);
  await send({ ...AT_STAND, name: 'Outra Pessoa' });
  expect(await storedLeads(backend)).toMatchObject([
    { model_id: model, data: { custom_oab: 'Paraná' } },
    { model_id: model, data: { investmentAmount: 'R$ 29.997' } },
  ]);
});
