import { CircleCheck, CircleHelp, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Severity } from '../../app/contract/diagnostic.ts';
import type { Verdict } from '../../app/conversation/conversation.ts';
import styles from './Badge.module.css';
import { classNames } from './class-names.ts';

export type Tone = 'neutral' | 'accent' | 'success' | 'warning' | 'danger';

/** Each tone has a shape of its own, so that none is told by colour alone. */
const TONE_ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleX,
};

export const SEVERITY_TONES: Record<Severity, Tone> = { error: 'danger', warning: 'warning' };

export const VERDICTS: Record<Verdict, { label: string; tone: Tone; icon: LucideIcon }> = {
  accepted: { label: 'Accepted', tone: 'success', icon: CircleCheck },
  rejected: { label: 'Rejected', tone: 'danger', icon: CircleX },
  unconfirmed: { label: 'Unconfirmed', tone: 'warning', icon: CircleHelp },
};

interface BadgeProps extends ComponentProps<'span'> {
  tone?: Tone;
  icon?: LucideIcon;
}

export function Badge({
  tone = 'neutral',
  icon: Icon,
  className,
  children,
  ...rest
}: BadgeProps): ReactNode {
  return (
    <span className={classNames(styles.badge, styles[tone], className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): ReactNode {
  const { label, tone, icon } = VERDICTS[verdict];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

interface StatusIconProps {
  tone: Tone;
  icon?: LucideIcon;
  /** For screen readers; leave it out where the text beside the icon says the same. */
  label?: string;
}

export function StatusIcon({ tone, icon, label }: StatusIconProps): ReactNode {
  const Icon = icon ?? TONE_ICONS[tone];
  return <Icon className={styles[tone]} {...(label && { role: 'img', 'aria-label': label })} />;
}

interface NoticeProps {
  tone?: Tone;
  action?: ReactNode;
  children: ReactNode;
}

/** A tinted message within a pane or a form. */
export function Notice({ tone = 'neutral', action, children }: NoticeProps): ReactNode {
  return (
    <div className={classNames(styles.notice, styles[tone])}>
      <StatusIcon tone={tone} />
      <div className={styles.noticeText}>{children}</div>
      {action}
    </div>
  );
}
