// A draft whose rules are its own Lua.
import { post, Refusal } from "../api";
import type { RuleFileAnswer, Values } from "../types";
import { spell } from "../words";

/** It lends its forms to rules that have never yet loaded. */
export const STAND_IN = "hedgerows";

export const FIRST_RULES = `local game = sandtable.rules { id = "mine", title = "My rules", turns = 6 }

local rule = game.values {
  move = inches(6), -- for one action
  to_hit = { none = 4, soft = 5, hard = 6 }, -- on a d6, by the target's cover
}

game.piece {
  range = { inches(18), shows = "range" }, -- of his weapon
}

local shot = game.procedure("shot", {
  input = { cover = { "none", "soft", "hard" } },
  result = { hit = { false, odds = "to hit" } },
  throw = function(input)
    return { hit = dice.at_least("to hit", "d6", rule.to_hit[input.cover]) }
  end,
})

game.action("move", {
  kind = "move", target = "place",
  apply = function(man, place) man:move_to(place, rule.move) end,
})

game.action("shoot", {
  kind = "attack", target = "enemy", says = "shoots at",
  check = function(man, enemy)
    if not man:within(man.range, enemy) then return "that is out of range" end
    if not man:sees(enemy) then return "he cannot see him" end
  end,
  apply = function(man, enemy)
    if shot(man, { cover = enemy:cover_from(man) }).hit then enemy:put_down() end
  end,
})

game.sequence { { order = "alternate", actions = 2 } }
`;

export const luaOf = ({ rules_text }: Values) =>
  typeof rules_text === "string" ? rules_text : undefined;

/** It changes whenever the draft's rules do. */
export const rulesKeyOf = (draft: Values) => luaOf(draft) ?? spell(draft.rules);

let lastSound: string | undefined;

/** What the routes call the draft's rules. While its Lua has faults, the last that had none stands in. */
export async function rulesOf(draft: Values): Promise<string> {
  const own = luaOf(draft);
  if (own === undefined) return spell(draft.rules);
  for (const text of [own, lastSound]) {
    if (text === undefined) continue;
    try {
      const { rules } = await post<RuleFileAnswer>("rule-files", { text });
      lastSound = text;
      return rules;
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.status === 0) throw failure;
    }
  }
  return STAND_IN;
}
