interface LineProps {
  title: string;
  points: [x: number, y: number][];
  top: number;
  unit?: string;
  along: string;
}

const [WIDTH, HEIGHT, LEFT, FOOT] = [360, 130, 38, 20];

export function Line({ title, points, top, unit = "", along }: LineProps) {
  const [last, latest] = points.at(-1) ?? [1, 0];
  const xOf = (x: number) => LEFT + (x / Math.max(last, 1)) * (WIDTH - LEFT - 6);
  const yOf = (y: number) => 8 + (1 - y / top) * (HEIGHT - FOOT - 8);
  return (
    <figure class="line">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}: it ends at ${Math.round(latest)}${unit}`}
      >
        {[0, top / 2, top].map((y) => (
          <g key={y}>
            <path class="rule" d={`M${LEFT} ${yOf(y)}H${WIDTH}`} />
            <text x={LEFT - 4} y={yOf(y) + 4}>{`${y}${unit}`}</text>
          </g>
        ))}
        <polyline points={points.map(([x, y]) => `${xOf(x)},${yOf(y)}`).join(" ")} />
        <text x={WIDTH} y={HEIGHT - 4}>{`${along} ${last}`}</text>
      </svg>
    </figure>
  );
}
