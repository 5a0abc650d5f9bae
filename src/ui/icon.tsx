import { clsx } from 'clsx';
import {
  Briefcase,
  Building2,
  Clock,
  Coins,
  CreditCard,
  FileText,
  Gift,
  GraduationCap,
  Handshake,
  Headset,
  House,
  KeyRound,
  Laptop,
  type LucideIcon,
  Megaphone,
  Scale,
  ShieldCheck,
  Sparkles,
  Store,
  Target,
  TrendingUp,
  Users,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { IconName } from '@/domain/site/content/icons';

export const ICONS: Record<IconName, LucideIcon> = {
  sparkles: Sparkles,
  house: House,
  briefcase: Briefcase,
  store: Store,
  building: Building2,
  headset: Headset,
  wallet: Wallet,
  card: CreditCard,
  coins: Coins,
  growth: TrendingUp,
  shield: ShieldCheck,
  people: Users,
  handshake: Handshake,
  training: GraduationCap,
  laptop: Laptop,
  megaphone: Megaphone,
  clock: Clock,
  document: FileText,
  scale: Scale,
  target: Target,
  key: KeyRound,
  gift: Gift,
};

export function IconTile({ icon: Icon, large }: { icon: LucideIcon; large?: boolean }): ReactNode {
  return (
    <span
      className={clsx(
        'grid shrink-0 place-items-center bg-brand/14 text-brand-strong',
        large ? 'size-14 rounded-2xl' : 'size-11 rounded-xl',
      )}
    >
      <Icon aria-hidden strokeWidth={1.75} className="size-1/2" />
    </span>
  );
}
