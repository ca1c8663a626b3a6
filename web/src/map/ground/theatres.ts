// The colours and models of each country.
import type { Table } from "../../types";
import type { Species } from "./sprites";

/** From shade to sunlight. */
export type Tones = readonly [dark: string, light: string];

export interface Theatre {
  /** The open ground, and two colours that it is mottled with. */
  ground: readonly [string, string, string];
  /** The share of open ground's tufts and stones that show. */
  litter: number;
  soil: string;
  track: string;
  water: Tones;
  grass: Tones;
  leaves: Tones;
  crops: Tones;
  stone: Tones;
  roofing: Tones;
  roof: "tiles" | "thatch" | "flat";
  trees: readonly Species[];
}

const temperate: Theatre = {
  ground: ["#7f9450", "#9fa55e", "#5f7d40"],
  litter: 1,
  soil: "#6b5539",
  track: "#b5a27c",
  water: ["#2f5f6e", "#6a9c9a"],
  grass: ["#4d6a30", "#b9c274"],
  leaves: ["#1d3a1c", "#9cbc52"],
  crops: ["#9a7c34", "#ecd582"],
  stone: ["#55554f", "#c4c2b4"],
  roofing: ["#54302a", "#d08a62"],
  roof: "tiles",
  trees: ["broadleaf", "broadleaf", "broadleaf", "conifer"],
};

export const THEATRES: Record<Exclude<Table["theatre"], "map">, Theatre> = {
  temperate,
  arid: {
    ground: ["#bfa172", "#d6bd8e", "#a08556"],
    litter: 1,
    soil: "#7d6240",
    track: "#dcc8a0",
    water: ["#2f6670", "#74a79c"],
    grass: ["#6f6c3a", "#c5bd7c"],
    leaves: ["#27401f", "#98ad55"],
    crops: ["#3f5f26", "#b2c45e"],
    stone: ["#6d5a42", "#e0cfae"],
    roofing: ["#8c6c48", "#e6cda2"],
    roof: "flat",
    trees: ["broadleaf"],
  },
  tropical: {
    ground: ["#7c9147", "#a39a58", "#587a38"],
    litter: 1,
    soil: "#66482e",
    track: "#b8966a",
    water: ["#3a6460", "#80a07e"],
    grass: ["#45682a", "#c3cc6c"],
    leaves: ["#14361c", "#8cbc4a"],
    crops: ["#4a7a2a", "#bddb66"],
    stone: ["#5a564a", "#c2b9a0"],
    roofing: ["#5a4420", "#f4dc9a"],
    roof: "thatch",
    trees: ["broadleaf", "broadleaf", "palm"],
  },
  savanna: {
    ground: ["#aa9d5c", "#c4b072", "#85884a"],
    litter: 1,
    soil: "#7a5233",
    track: "#c49c6a",
    water: ["#39625f", "#7fa088"],
    grass: ["#6b7034", "#dcd086"],
    leaves: ["#17361b", "#92b64a"],
    crops: ["#6c7a2e", "#d9d574"],
    stone: ["#5c5248", "#cdbfa8"],
    roofing: ["#5a4420", "#f4dc9a"],
    roof: "thatch",
    trees: ["broadleaf", "broadleaf", "broadleaf", "palm"],
  },
  winter: {
    ...temperate,
    ground: ["#e4eaef", "#fbfcfd", "#c6d3de"],
    litter: 0.25,
    soil: "#8b8a86",
    track: "#a39b8e",
    water: ["#33566b", "#9dbcca"],
    grass: ["#7d8890", "#e4e2d4"],
    leaves: ["#1a352d", "#c4d8d0"],
    crops: ["#8a7f62", "#ddd5b8"],
    stone: ["#474d57", "#eef1f4"],
    roofing: ["#7f8fa0", "#f6f8fa"],
    trees: ["conifer"],
  },
};

export const isTheatre = (word: unknown): word is Table["theatre"] =>
  word === "map" || Object.hasOwn(THEATRES, `${word}`);

/** A colour between two, each as #rrggbb. */
export function mix([dark, light]: Tones, share: number): string {
  const part = (at: number) => {
    const [from = 0, to = 0] = [dark, light].map((each) => parseInt(each.slice(at, at + 2), 16));
    const level = Math.round(from + (to - from) * Math.max(0, Math.min(1, share)));
    return level.toString(16).padStart(2, "0");
  };
  return `#${part(1)}${part(3)}${part(5)}`;
}
