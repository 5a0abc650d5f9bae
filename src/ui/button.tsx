import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

const VARIANTS = {
  /** The main action of a public page. */
  accent: 'bg-accent text-on-accent shadow-card hover:shadow-float',
  primary: 'bg-brand-strong text-page hover:shadow-card',
  secondary: 'border border-line bg-page text-heading hover:border-outline hover:bg-surface',
  ghost: 'text-body hover:bg-surface hover:text-heading',
  danger: 'bg-danger-strong text-page hover:shadow-card',
  onInk: 'border border-white/30 text-on-ink hover:bg-white/10',
};

const SIZES = {
  md: 'min-h-11 px-4 py-2 text-sm',
  lg: 'min-h-13 px-6 py-3 text-base',
  icon: 'size-11 shrink-0',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For links that look like buttons. */
export function buttonClass({ variant = 'primary', size = 'md' }: Look = {}): string {
  return clsx(
    'inline-flex items-center justify-center gap-2 rounded-xl text-center font-semibold transition active:translate-y-px disabled:pointer-events-none disabled:opacity-55',
    VARIANTS[variant],
    SIZES[size],
  );
}

type ButtonProps = ComponentProps<'button'> & Look & { icon?: LucideIcon };

export function Button({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...props}>
      {Icon && <Icon aria-hidden className="size-4.5 shrink-0" />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return <Button variant="ghost" size="icon" aria-label={label} title={label} {...props} />;
}
