-- Barrows: small warbands rob old graves, and each other.
--
-- The sides take turns to move one figure, which has two actions. Treasure wins the game, but it is
-- heavy, and it counts in full only once it is off the table.

local game = sandtable.rules {
  id = "barrows",
  title = "Fantasy warbands",
  credit = "Sandtable's own rules",
  turns = 7,
}

local rule = game.values {
  die = "d10", -- for every throw
  reach = inches(1), -- figures this near fight, and can lay hands on treasure
  burden = inches(1), -- off each move, for one who carries treasure
  melee = {
    charge = 1, -- for one who has just run in
    ally = 2, -- with a friend in the same fight
    laden = -1, -- for one who carries treasure
    mighty = 5, -- a blow that wins by so much gives two wounds
    push = inches(2), -- how far the loser is driven back
  },
  shooting = {
    hit = 7, -- with the archer's skill added
    cover = { -- by the target's cover
      none = 0,
      soft = -1,
      hard = -2,
    },
  },
  armour = 9, -- a wound is turned aside on this, with the armour added
  magic = {
    range = inches(12), -- of every spell
    cast = 6, -- with the caster's lore added
    backlash = 3, -- a failed throw of this or less, with lore, wounds the caster
    ward = 3, -- added to armour, against one blow
  },
}

game.piece {
  move = inches(6), -- for one action
  fight = 0, -- added in hand-to-hand
  aim = 0, -- added to a shot
  bow = { inches(0), inches(48), shows = "range" }, -- its range; 0 for no bow
  armour = { 0, 6, shows = "shield" }, -- added to the throw against each wound
  lore = { 0, 6 }, -- added to a spell
  spells = { 0, 9, worth = 1 }, -- left to cast
  health = { 0, 9, default = 2, worth = 5, lasts = "wound" }, -- wounds that it can take
  leader = { false, shows = "leader" }, -- helps its side to move first
  warded = { false, worth = 2.5 }, -- under a ward
  rooted = { false, worth = -4, shows = "pinned" }, -- loses its next go
  shot = { false, shows = "unloaded" }, -- has loosed an arrow or a spell in this go
}

game.types {
  warrior = { fight = 2, armour = 2, cost = 8, armament = "blade", headgear = "helmet" },
  chieftain = { fight = 3, armour = 3, health = 3, leader = true, cost = 14, armament = "blade", headgear = "helmet" },
  archer = { aim = 2, bow = inches(18), cost = 7, armament = "bow", headgear = "cap" },
  thief = { move = inches(8), fight = 1, health = 1, cost = 5, armament = "blade", headgear = "scarf" },
  wizard = { lore = 2, spells = 4, cost = 12, armament = "spear", headgear = "straw_hat" },
  wight = { move = inches(5), fight = 3, armour = 1, health = 2, cost = 8, armament = "spear" },
}

game.terrain {
  barrow = { form = "hill", look = "rise", height = inches(1.5) },
  stones = { look = "rocks", height = inches(1.5), cover_rank = 2, see_through = inches(2) },
}

-- Procedures ------------------------------------------------------------------------------------

-- How many of some wounds get through.
local function pierce(wounds, armour)
  for _ = 1, wounds do
    if dice.at_least("armour", rule.die, rule.armour, { armour = armour }) then wounds = wounds - 1 end
  end
  return wounds
end

local fight = game.procedure("fight", {
  help = "one round of hand-to-hand, in which either may be hurt",
  input = { edge = { -30, 30, default = 0 }, armour = { 0, 30 }, own_armour = { 0, 30 } },
  result = {
    dealt = { 0, 2, odds = "to wound" },
    taken = { 0, 2 },
    winner = { "neither", "attacker", "defender" },
  },
  throw = function(round)
    local margin = dice.roll("attack", rule.die, { edge = round.edge }) - dice.roll("defence", rule.die)
    local wounds = math.abs(margin) >= rule.melee.mighty and 2 or 1
    if margin > 0 then return { winner = "attacker", dealt = pierce(wounds, round.armour) } end
    -- A defender only parries, unless he wins by a long way.
    if margin < 0 then return { winner = "defender", taken = pierce(wounds - 1, round.own_armour) } end
  end,
})

local shoot = game.procedure("shoot", {
  help = "one arrow",
  input = { aim = { -30, 30, default = 2 }, cover = { "none", "soft", "hard" }, armour = { 0, 30 } },
  result = { wounds = { 0, 1, odds = "to wound" }, hit = false },
  throw = function(arrow)
    local hit = dice.at_least("to hit", rule.die, rule.shooting.hit, {
      aim = arrow.aim,
      cover = rule.shooting.cover[arrow.cover],
    })
    return { hit = hit, wounds = hit and pierce(1, arrow.armour) or 0 }
  end,
})

local cast = game.procedure("cast", {
  help = "any spell",
  input = { lore = { 0, 6, default = 2 } },
  result = { cast = { false, odds = "to cast" }, backlash = false },
  throw = function(spell)
    local score = dice.roll("spell", rule.die, { lore = spell.lore })
    return { cast = score >= rule.magic.cast, backlash = score < rule.magic.cast and score <= rule.magic.backlash }
  end,
})

-- Wounds ----------------------------------------------------------------------------------------

local function armour_of(figure)
  return figure.armour + (figure.warded and rule.magic.ward or 0)
end

local function wound(figure, wounds)
  if wounds == 0 then return end
  figure.health = figure.health - wounds
  figure:say(wounds == 1 and "is wounded" or "is badly wounded")
  if figure.health == 0 then figure:put_down("falls") end
end

-- A ward is spent by the first blow that lands, whether or not it holds.
local function strike(figure, wounds)
  figure.warded = false
  if wounds == 0 then figure:say("is unhurt") end
  wound(figure, wounds)
end

-- Moving ----------------------------------------------------------------------------------------

local function stride(figure)
  return figure.move - (figure.prize and rule.burden or 0)
end

local function is_engaged(figure)
  return #figure:enemies(rule.reach) > 0
end

game.action("move", {
  help = "move; breaking off from a fight takes all of a figure's go",
  kind = "move",
  target = "place",
  apply = function(figure, place)
    if is_engaged(figure) then figure:finish() end
    figure:move_to(place, stride(figure))
  end,
})

-- Hand-to-hand ----------------------------------------------------------------------------------

local function prowess(figure, foe)
  return figure.fight
    + (figure.prize and rule.melee.laden or 0)
    + (#foe:enemies(rule.reach) > 1 and rule.melee.ally or 0)
end

game.action("fight", {
  help = "run at an enemy within one move, if need be, and trade blows; this ends the figure's go",
  kind = "attack",
  target = "enemy",
  says = "attacks",
  check = function(figure, foe)
    if figure:within(rule.reach, foe) then return end
    if not figure:within(stride(figure) + rule.reach, foe) then return "that is too far to charge" end
    if is_engaged(figure) then return "it is already in a fight" end
    if not figure:sees(foe) then return "that is out of sight" end
  end,
  apply = function(figure, foe)
    figure:finish()
    local charges = not figure:within(rule.reach, foe)
    if charges and not figure:move_to(foe, stride(figure) + rule.reach) then return figure:say("falls short") end
    local round = fight(figure, {
      edge = prowess(figure, foe) - prowess(foe, figure) + (charges and rule.melee.charge or 0),
      armour = armour_of(foe),
      own_armour = armour_of(figure),
    })
    if round.winner == "attacker" then
      strike(foe, round.dealt)
      if foe.in_play then foe:retreat_from(figure, rule.melee.push) end
    elseif round.taken > 0 then
      strike(figure, round.taken)
    else
      foe:say("parries")
    end
  end,
})

-- Shooting --------------------------------------------------------------------------------------

local function cannot_aim(figure, target, range)
  if figure.shot then return "it may shoot or cast only once in a go" end
  if not figure:within(range, target) then return "that is out of range" end
  if is_engaged(figure) then return "it is in a fight" end
  if not figure:sees(target) then return "that is out of sight" end
end

game.action("shoot", {
  help = "loose an arrow, once in a go",
  kind = "attack",
  target = "enemy",
  says = "shoots at",
  check = function(figure, foe)
    if figure.bow == 0 then return "it has no bow" end
    return cannot_aim(figure, foe, figure.bow)
  end,
  apply = function(figure, foe)
    figure.shot = true
    local arrow = shoot(figure, { aim = figure.aim, cover = foe:cover_from(figure), armour = armour_of(foe) })
    if arrow.hit then strike(foe, arrow.wounds) end
  end,
})

-- Spells ----------------------------------------------------------------------------------------

local function spell(name, about)
  game.action(name, {
    help = "a spell: " .. about.help,
    kind = about.target == "enemy" and "attack" or "other",
    target = about.target,
    says = "casts " .. name .. " on",
    check = function(caster, target)
      if caster.spells == 0 then return "it has no spells" end
      if about.needless(target) then return "that would do nothing" end
      return cannot_aim(caster, target, rule.magic.range)
    end,
    apply = function(caster, target)
      caster.spells, caster.shot = caster.spells - 1, true
      local result = cast(caster, { lore = caster.lore })
      if result.cast then return about.effect(target) end
      caster:say(result.backlash and "is burnt" or "falters")
      wound(caster, result.backlash and 1 or 0)
    end,
  })
end

spell("blast", {
  help = "one wound, which no armour stops",
  target = "enemy",
  needless = function() return false end,
  effect = function(foe) strike(foe, foe.warded and 0 or 1) end,
})

spell("root", {
  help = "an enemy drops any treasure, and loses its next go",
  target = "enemy",
  needless = function(foe) return foe.rooted end,
  effect = function(foe)
    foe.rooted = true
    foe:say("is rooted")
    foe:drop()
  end,
})

spell("ward", {
  help = "a friend is hard to hurt, and safe from one blast",
  target = "friend",
  needless = function(friend) return friend.warded end,
  effect = function(friend)
    friend.warded = true
    friend:say("is warded")
  end,
})

-- Treasure --------------------------------------------------------------------------------------

game.action("take", {
  help = "take up treasure, with no enemy near; this ends the figure's go",
  target = "prize",
  says = "stoops for",
  check = function(figure, treasure)
    if figure.prize then return "it can carry only one" end
    if not figure:within(rule.reach, treasure) then return "that is out of reach" end
    if is_engaged(figure) then return "it is in a fight" end
  end,
  apply = function(figure, treasure)
    figure:pick_up(treasure)
    figure:finish()
  end,
})

game.action("escape", {
  help = "carry treasure off the side's own edge",
  says = "makes off",
  check = function(figure)
    if not figure.prize then return "nobody leaves empty-handed" end
    if not figure:at_home() then return "it is not at its own edge" end
  end,
  apply = function(figure) figure:leave() end,
})

-- The turn --------------------------------------------------------------------------------------

local function leaders(side)
  local count = 0
  for _, figure in ipairs(side:pieces()) do
    if figure.leader then count = count + 1 end
  end
  return count
end

game.sequence {
  {
    run = function()
      local one, other = game.sides[1], game.sides[2]
      local first = dice.at_least("first move for " .. one, "d6", 4, { leaders = leaders(one) - leaders(other) })
      game.first = first and one or other
    end,
  },
  {
    order = "alternate",
    actions = 2,
    before = function(figure)
      if not figure.rooted then return end
      figure.rooted = false
      figure:say("tears free")
      figure:finish()
    end,
    after = function(figure) figure.shot = false end,
  },
}
