const SANS = 'system-ui, -apple-system, "Segoe UI", Roboto, Arial, sans-serif';

/** The fonts on offer. Each is self-hosted or already on the device, so all work offline. */
export const FONT_STACKS = {
  Inter: `Inter, "Inter Fallback", ${SANS}`,
  Manrope: `Manrope, ${SANS}`,
  Lora: 'Lora, Georgia, serif',
  Georgia: 'Georgia, "Times New Roman", serif',
  'system-ui': SANS,
} as const;

export type FontName = keyof typeof FONT_STACKS;

export const DEFAULT_FONT: FontName = 'Inter';
