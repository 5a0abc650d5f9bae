// Drawing the icons' strokes takes a fifteenth of the component tests' time, and no test can see them.
import { createElement } from 'react';
import { vi } from 'vitest';

vi.mock('lucide-react', () => {
  const Icon = (props) =>
    createElement('svg', { 'aria-hidden': props['aria-label'] ? undefined : true, ...props });
  const iconNamed = (_module, name) => (/^[A-Z]/.test(String(name)) ? Icon : undefined);
  return new Proxy({}, { has: () => true, get: iconNamed });
});
