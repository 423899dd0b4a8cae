// Brings what was read into the team's list.
import type { Player } from "../work/format.ts";
import { freeName } from "../work/lists.ts";
import { keyOf } from "./players.ts";

function withoutNamesakes(players: Player[]): Player[] {
  const apart: Player[] = [];
  for (const player of players) {
    const taken = apart.map(({ name }) => name);
    const clashes = apart.some((other) => keyOf(other) === keyOf(player));
    const name = clashes ? freeName(taken, (n) => `${player.name} (${n + 1})`) : player.name;
    apart.push({ ...player, name });
  }
  return apart;
}

const isBlank = (value: unknown): boolean =>
  !value || (typeof value === "object" && Object.keys(value).length === 0);

/** As "Ada" is for "Ada Brook", and 가온 for 김가온. */
function isShortFor(short: Player, { name }: Player): boolean {
  const parts = [
    ...name.split(/[\s,]+/),
    ...(/^\p{Script=Hangul}{3}$/u.test(name) ? [name.slice(1)] : []),
  ];
  return parts.some((name) => keyOf({ ...short, name }) === keyOf(short));
}

const LIKENESSES = [
  (a: Player, b: Player): boolean => keyOf(a) === keyOf(b),
  (a: Player, b: Player): boolean =>
    (isShortFor(a, b) || isShortFor(b, a)) && (!a.number || !b.number || a.number === b.number),
];

/** Those whom the team has get what was read of them, and keep their name and the rest. The others
 * join it. Two are the same only if neither is like anyone else. */
export function updated(old: Player[], read: Player[]): Player[] {
  const news = new Set(withoutNamesakes(read));
  const matches = new Map<Player, Player>();
  for (const alike of LIKENESSES) {
    const [known, unknown] = [old.filter((one) => one.name && !matches.has(one)), [...news]];
    for (const player of known) {
      const [match, rival] = unknown.filter((one) => alike(player, one));
      if (!match || rival || known.filter((one) => alike(one, match)).length > 1) continue;
      matches.set(player, match);
      news.delete(match);
    }
  }
  const kept = old.map((player) => {
    const given = Object.entries(matches.get(player) ?? {}).filter(([, value]) => !isBlank(value));
    return { ...player, ...Object.fromEntries(given), name: player.name };
  });
  return [...kept, ...news];
}
