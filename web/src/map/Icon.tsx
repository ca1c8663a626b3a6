/** The drawing of each icon in icons.json, 512 units square. web/build.mjs supplies them. */
declare const ICON_PATHS: Record<string, string>;

export function Icon({ name, size, x = 0 }: { name: string; size: number; x?: number }) {
  return (
    <path
      class={`icon ${name}`}
      d={ICON_PATHS[name]}
      transform={`translate(${x - size / 2},${-size / 2}) scale(${size / 512})`}
    />
  );
}
