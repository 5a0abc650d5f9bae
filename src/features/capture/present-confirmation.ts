const SHIELD_MS = 800;

/** Call it when a confirmation has just replaced its form, which held the focus and was much taller. */
export function presentConfirmation(panel: HTMLElement): void {
  // It takes the second tap of a double tap, which would land on whatever has replaced the button.
  const shield = document.createElement('div');
  shield.className = 'fixed inset-0 z-50 touch-manipulation';
  document.body.append(shield);
  setTimeout(() => shield.remove(), SHIELD_MS);

  panel.focus({ preventScroll: true });
  panel.scrollIntoView({ block: 'center', behavior: 'instant' });
  // On a small screen, that can leave the news itself under the header.
  panel.firstElementChild?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}
