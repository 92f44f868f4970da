import { ListFilter, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SessionFacets, SessionFilter } from '../../app/store/session.ts';
import { useCall } from '../api/hooks.ts';
import { FINDING_LABELS, HINT_WORDING } from '../conversation/wording.ts';
import { IconButton, Menu, MenuItem, Submenu, VERDICTS } from '../ui/index.ts';
import styles from './Library.module.css';

export interface FilterProps {
  filter: SessionFilter;
  onFilterChange: (filter: SessionFilter) => void;
}

type FilterKey = Exclude<keyof SessionFilter, 'query'>;

const FACETS: [key: FilterKey, facet: keyof SessionFacets, name: string][] = [
  ['verdict', 'verdicts', 'Verdict'],
  ['finding', 'findings', 'Finding'],
  ['hint', 'hints', 'Hint'],
  ['function', 'functions', 'Function'],
  ['path', 'paths', 'Argument'],
  ['tag', 'tags', 'Tag'],
];

/** Each part of a filter in words; undefined where it is not set. */
function labelsOf(filter: SessionFilter): Record<FilterKey, string | undefined> {
  const { verdict, finding, severity, hint, path, tag, allProjects, deleted } = filter;
  return {
    deleted: deleted ? 'Deleted' : undefined,
    allProjects: allProjects ? 'All projects' : undefined,
    verdict: verdict && VERDICTS[verdict].label,
    function: filter.function,
    path: path === '' ? 'The whole call' : path,
    finding: finding && FINDING_LABELS[finding],
    severity: severity && `Only ${severity}s`,
    hint: hint && HINT_WORDING[hint].label,
    tag: tag && `#${tag}`,
  };
}

export function FilterMenu(props: FilterProps): ReactNode {
  return (
    <Menu trigger={<IconButton icon={ListFilter} label="Filter" />}>
      <Facets {...props} />
    </Menu>
  );
}

/** Mounted only while the menu is open, so the counts cost nothing until then. */
function Facets({ filter, onFilterChange }: FilterProps): ReactNode {
  const { data } = useCall('session.facets', filter, { refreshOn: ['session.changed'] });
  return FACETS.map(([key, facet, name]) => (
    <Submenu key={key} label={name} disabled={data?.[facet].length === 0}>
      {data?.[facet].map(({ value, count }) => (
        <MenuItem
          key={value}
          checked={value === filter[key]}
          detail={count.toLocaleString('en')}
          onSelect={() =>
            onFilterChange({ ...filter, [key]: value === filter[key] ? undefined : value })
          }
        >
          {labelsOf({ [key]: value })[key]}
        </MenuItem>
      ))}
    </Submenu>
  ));
}

export function FilterChips({ filter, onFilterChange }: FilterProps): ReactNode {
  const chips = Object.entries(labelsOf(filter)).filter(([, label]) => label !== undefined);
  if (chips.length === 0) return null;
  return (
    <div className={styles.chips}>
      {chips.map(([key, label]) => (
        <button
          key={key}
          type="button"
          className={styles.chip}
          aria-label={`Remove the filter ${label}`}
          onClick={() => onFilterChange({ ...filter, [key]: undefined })}
        >
          <span>{label}</span>
          <X />
        </button>
      ))}
    </div>
  );
}
