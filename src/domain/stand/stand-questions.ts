import type { LeadData } from '../capture/lead';
import { leadQuestions } from '../capture/lead-questions';
import { answerTo, type Question } from '../capture/questions';
import type { ContactFormField } from '../site/content/contact-form';
import type { FranchiseModel } from '../site/content/models';
import { notHidden } from '../site/content/site-fields';
import { kioskWording, optionWording } from '../site/content/wording';

interface StandQuestions {
  /** Asked before the lead is stored. */
  asked: Question[];
  /** Optional choices, offered once it is. */
  offered: Question[];
  /** Every field of the site's form as it starts, so that integrations get the same keys from both. */
  given: LeadData;
}

function forStand(
  question: Question,
  models: readonly FranchiseModel[],
  t: typeof kioskWording.defaults,
): Question {
  if (question.name === 'phone') return { ...question, label: t.phone };
  if (question.name !== 'investmentAmount') return question;
  const options = question.options?.map((option) => ({
    ...option,
    label: `${models.find(({ id }) => id === option.id)?.name} · ${option.value}`,
  }));
  return { ...question, label: t.interest, options };
}

/** The stand's lead form as admins have set it up. `model` is the one that the visitor has chosen. */
export function standQuestions(
  fields: readonly ContactFormField[],
  listed: readonly FranchiseModel[],
  model?: string,
  t = kioskWording.defaults,
  labels = optionWording.defaults,
): StandQuestions {
  // The chosen one may have been hidden since, and a tablet is not told a hidden model's price.
  const models = notHidden(listed);
  const own = leadQuestions(
    fields.map((field) => ({
      ...field,
      enabled: field.stand !== 'off',
      required: field.stand === 'required',
    })),
    models,
    model,
    labels,
  ).map((question) => forStand(question, models, t));
  const offered = own.filter(({ options, required }) => options && !required);
  const given = [...leadQuestions(fields, models, model), ...own].map((question) => [
    question.name,
    answerTo(question, { [question.name]: question.initial }),
  ]);
  return {
    asked: own.filter((question) => !offered.includes(question)),
    offered,
    given: Object.fromEntries(given),
  };
}
