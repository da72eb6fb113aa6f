interface FigureProps {
  readonly label: string;
  readonly value: string;
  readonly notes: readonly (string | false)[];
}

/** One large number of the statistics. */
export function Figure({ label, value, notes }: FigureProps) {
  return (
    <p class="trend">
      <b>{value}</b>
      <span>
        {label}
        <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
    </p>
  );
}
