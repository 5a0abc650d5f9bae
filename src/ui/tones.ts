export const TONES = {
  neutral: 'bg-surface text-muted',
  info: 'bg-brand-soft text-brand-strong',
  success: 'bg-success-soft text-success-strong',
  warning: 'bg-warning-soft text-warning-strong',
  danger: 'bg-danger-soft text-danger-strong',
};

export type Tone = keyof typeof TONES;
