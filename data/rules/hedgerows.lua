-- Hedgerows: infantry squads in close country, 1944.
--
-- Nobody knows who will move next, since each order is drawn from a bag. Fire pins more men than it
-- kills, and a pinned squad may not obey. So pin the enemy with one squad, and assault with another.

local game = sandtable.rules {
  id = "hedgerows",
  title = "Infantry squads in 1944",
  credit = "Sandtable's own rules",
  turns = 6,
}

local rule = game.values {
  move = {
    advance = inches(6), -- after which a squad may fire
    dash = inches(12), -- with no fire
    assault = inches(9), -- the longest charge
    fall_back = inches(6), -- after a drawn assault
  },
  fire = {
    hit = 4, -- on a d6, for each shot
    close_range = inches(6), -- within this, fire is deadlier
    close = 1, -- at close range
    long = -1, -- at over half the weapon's range
    moving = -1, -- after an advance
    pinned = -1, -- if the firers have any pins
    down = -1, -- at a squad that has gone to ground
    kill = { -- on a d6, for each hit, by the target's cover
      none = 3,
      soft = 4,
      hard = 5,
    },
  },
  assault = {
    kill = 4, -- on a d6, for each man
    cover = -1, -- for attackers, against a squad in cover that has no pins
    pinned = -1, -- for men who have any pins
  },
  morale = {
    test = "2d6", -- passes at the squad's morale or less, less 1 for each pin
    officer = 2, -- with an officer near
    command = inches(6), -- how near that is
    rally = "d3", -- pins that a rally takes off
  },
  spotting = {
    near = inches(6), -- hidden men this near are seen at once
    far = inches(18), -- a search finds nobody further off
    search = 3, -- on a d6, for each hidden squad in sight
  },
}

game.piece {
  men = { 0, 12, default = 8, worth = 2, shows = "men", lasts = "wound" }, -- who can still fight
  guns = { 0, 8 }, -- extra dice of fire, from machine guns
  range = { inches(0), inches(72), default = inches(24), shows = "range" }, -- of its fire
  morale = { 2, 12, default = 9 }, -- the most that it may throw in a test
  pins = { 0, 6, worth = -1.5, shows = "pinned" }, -- from being hit
  down = { false, worth = 0.2 }, -- gone to ground until its next order
  officer = { false, shows = "leader" }, -- steadies friends who are near
}

game.types {
  rifle_squad = { men = 8, guns = 1, cost = 10, headgear = "helmet" },
  veteran_squad = { men = 7, guns = 2, morale = 10, cost = 13, headgear = "helmet" },
  green_squad = { men = 8, morale = 8, cost = 7, headgear = "cap" },
  machine_gun = { men = 3, guns = 4, range = inches(36), cost = 8, armament = "machine_gun", headgear = "helmet" },
  headquarters = { men = 3, range = inches(12), morale = 10, officer = true, cost = 8, armament = "pistol", headgear = "cap" },
}

game.terrain {
  bocage = { form = "wall", look = "fence", height = inches(0.8), cover_rank = 2, solid = false, toll = inches(3) },
}

-- Procedures ------------------------------------------------------------------------------------

local morale = game.procedure("morale", {
  help = "whether a pinned squad obeys, or a mauled one holds",
  input = { morale = { 2, 12, default = 9 }, pins = { 0, 6, default = 1 }, officer = false },
  result = { passed = { false, odds = "to pass" } },
  throw = function(squad)
    return {
      passed = dice.at_most("morale", rule.morale.test, squad.morale, {
        pins = -squad.pins,
        officer = squad.officer and rule.morale.officer,
      }),
    }
  end,
})

local fire = game.procedure("fire", {
  help = "a squad's fire: any hit pins, and each hit may kill",
  input = {
    shots = { 1, 20, default = 5 },
    range = { "close", "effective", "long", default = "effective" },
    cover = { "none", "soft", "hard" },
    moving = false,
    pinned = false,
    down = false,
  },
  result = { killed = { 0, 20, odds = "to kill" }, pinned = { false, odds = "to pin" } },
  throw = function(shot)
    local hits = dice.count("to hit", shot.shots, "d6", rule.fire.hit, {
      close_range = shot.range == "close" and rule.fire.close,
      long_range = shot.range == "long" and rule.fire.long,
      moving = shot.moving and rule.fire.moving,
      pinned = shot.pinned and rule.fire.pinned,
      target_down = shot.down and rule.fire.down,
    })
    return { killed = dice.count("to kill", hits, "d6", rule.fire.kill[shot.cover]), pinned = hits > 0 }
  end,
})

local fight = game.procedure("fight", {
  help = "one squad's blows in an assault",
  input = { men = { 0, 12, default = 8 }, cover = false, pinned = false },
  result = { killed = { 0, 12, odds = "to kill" } },
  throw = function(squad)
    return {
      killed = dice.count("close combat", squad.men, "d6", rule.assault.kill, {
        cover = squad.cover and rule.assault.cover,
        pinned = squad.pinned and rule.assault.pinned,
      }),
    }
  end,
})

local rally = game.procedure("rally", {
  help = "the pins that a rally takes off",
  result = { pins = { 0, 100 } },
  throw = function() return { pins = dice.roll("rally", rule.morale.rally) } end,
})

local search = game.procedure("search", {
  help = "whether a search finds one hidden squad",
  result = { found = false },
  throw = function() return { found = dice.at_least("search", "d6", rule.spotting.search) } end,
})

-- Morale and casualties -------------------------------------------------------------------------

-- A hidden officer steadies nobody, since that would give him away.
local function holds(squad)
  local led = squad.officer
  for _, friend in ipairs(led and {} or squad:friends(rule.morale.command)) do
    led = led or (friend.officer and not friend.hidden)
  end
  return morale(squad, { morale = squad.morale, pins = squad.pins, officer = led }).passed
end

local function lose(squad, killed)
  killed = math.min(killed, squad.men)
  if killed == 0 then return end
  squad.men = squad.men - killed
  squad:say(killed == 1 and "loses a man" or "loses %d men", killed)
  if squad.men == 0 then squad:put_down("is wiped out") end
end

-- Spotting --------------------------------------------------------------------------------------

local function look_about(squad)
  if squad.hidden and #squad:enemies(rule.spotting.near) > 0 then squad:reveal() end
  for _, enemy in ipairs(squad:hidden_enemies(rule.spotting.near)) do
    enemy:reveal()
    squad:reveal()
  end
end

-- Only good cover goes on hiding men who move.
local function march(squad, place, distance)
  squad:move_to(place, distance)
  if squad.hidden and squad:ground() == "open" then squad:reveal() end
  look_about(squad)
end

-- Fire ------------------------------------------------------------------------------------------

local function cannot_fire(squad, enemy, further)
  if not squad:within(squad.range + further, enemy) then return "that is out of range" end
  if not squad:sees(enemy) then return "that is out of sight" end
end

-- Half the men fire, and the guns. A squad that loses half its men at once may break.
local function open_fire(squad, enemy, moving)
  local range, men = squad:range_to(enemy), enemy.men
  local result = fire(squad, {
    shots = (squad.men + 1) // 2 + squad.guns,
    range = range <= rule.fire.close_range and "close" or 2 * range > squad.range and "long" or "effective",
    cover = enemy:cover_from(squad),
    moving = moving,
    pinned = squad.pins > 0,
    down = enemy.down,
  })
  if not result.pinned then return end
  enemy.pins = enemy.pins + 1
  enemy:say("is pinned")
  lose(enemy, result.killed)
  if enemy.in_play and 2 * result.killed >= men and not holds(enemy) then enemy:put_down("breaks and runs") end
end

-- Orders ----------------------------------------------------------------------------------------

game.action("fire", {
  help = "stand and fire at an enemy in sight",
  kind = "attack",
  target = "enemy",
  says = "fires at",
  check = function(squad, enemy) return cannot_fire(squad, enemy, 0) end,
  apply = function(squad, enemy) open_fire(squad, enemy, false) end,
})

game.action("advance", {
  help = "move, and then fire at the nearest enemy in sight",
  kind = "move",
  target = "place",
  apply = function(squad, place)
    march(squad, place, rule.move.advance)
    for _, enemy in ipairs(squad.hidden and {} or squad:enemies(squad.range)) do
      if squad:sees(enemy) then
        squad:say("fires at %s", enemy)
        return open_fire(squad, enemy, true)
      end
    end
  end,
})

game.action("dash", {
  help = "move twice as far, and hold fire",
  kind = "move",
  target = "place",
  apply = function(squad, place) march(squad, place, rule.move.dash) end,
})

-- The blows are struck together. Whoever loses more men is destroyed.
game.action("assault", {
  help = "charge an enemy in sight, and fight it out",
  kind = "attack",
  target = "enemy",
  says = "assaults",
  check = function(squad, enemy)
    if not squad:within(rule.move.assault, enemy) then return "that is too far to charge" end
    if not squad:sees(enemy) then return "that is out of sight" end
  end,
  apply = function(squad, enemy)
    local cover = enemy.pins == 0 and enemy:cover_from(squad) ~= "none"
    local arrived = squad:move_to(enemy, rule.move.assault + 3)
    look_about(squad)
    if not arrived then return squad:say("falls short") end
    local dealt = fight(squad, { men = squad.men, cover = cover, pinned = squad.pins > 0 }).killed
    local taken = fight(enemy, { men = enemy.men, pinned = enemy.pins > 0 }).killed
    lose(enemy, dealt)
    lose(squad, taken)
    if not (squad.in_play and enemy.in_play) then return end
    if dealt > taken then
      enemy:put_down("is overrun")
    elseif taken > dealt then
      squad:put_down("is thrown back in rout")
    else
      squad:retreat_from(enemy, rule.move.fall_back)
    end
  end,
})

game.action("rally", {
  help = "take off some pins",
  says = "rallies",
  check = function(squad)
    if squad.pins == 0 then return "it has no pins" end
  end,
  apply = function(squad) squad.pins = squad.pins - rally(squad).pins end,
})

game.action("down", {
  help = "go to ground, and be harder to hit",
  says = "goes to ground",
  apply = function(squad) squad.down = true end,
})

game.action("search", {
  help = "look for hidden enemies",
  kind = "look",
  says = "searches the hedges",
  apply = function(squad)
    for _, enemy in ipairs(squad:hidden_enemies(rule.spotting.far)) do
      -- The hidden squad throws, so that only its own side knows of a miss.
      if squad:sees(enemy) and search(enemy).found then enemy:reveal() end
    end
  end,
})

-- The turn --------------------------------------------------------------------------------------

game.sequence {
  {
    order = "bag",
    -- A pinned squad must test before it does anything. It sheds a pin either way.
    before = function(squad)
      squad.down = false
      if squad.pins == 0 then return end
      local obeys = holds(squad)
      squad.pins = squad.pins - 1
      if obeys then return end
      squad.down = true
      squad:say("will not move")
      squad:finish()
    end,
  },
}
