# sangin: after the free sampler of Skirmish Sangin, by Colin Phillips and Craig Watterson.
# !printed marks the designers' figures, and !ruling ours. A mark covers all that stands under it.

characters:
  body: !printed 1d10+10
  rifle_bonus: !printed 10
  spotting: !printed 100
  nco: { points: !printed 30, rifle: !ruling 10, morale: !ruling 10 }
  sniper_points: !printed 50
  armour: !printed 1d10+4

# Other kinds of body armour than the sampler's. `stride` is the most that one action point moves him.
armour: !ruling
  helmet: { stops: { shot: 1d3, blast: 1d6, blow: 1d3 }, points: 2 }
  flak_vest: { stops: { shot: 1d6, blast: 1d10+4, blow: 1d6 }, points: 5 }
  heavy_plates: { stops: { shot: 1d10+8, blast: 1d10+6, blow: 1d10+4 }, stride: 4", points: 15 }

# The skills from pistol to melee are so many times BODY.
experience:
  novice: !printed
    points: 25
    pistol: 2
    rifle: 2
    heavy: 1
    observer: 1
    throw: 3
    melee: !ruling 2
    first_aid: 30
    morale: 55
  average: !printed
    points: 50
    pistol: 3
    rifle: 3
    heavy: 2
    observer: 2
    throw: 3
    melee: !ruling 3
    first_aid: 30
    morale: 55
  veteran: !printed
    points: 75
    pistol: 4
    rifle: 4
    heavy: 3
    observer: 3
    throw: 4
    melee: !ruling 4
    first_aid: 40
    morale: 75
  elite: !ruling
    points: 100
    pistol: 5
    rifle: 5
    heavy: 4
    observer: 4
    throw: 5
    melee: 5
    first_aid: 50
    morale: 85

weapons:
  assault_rifle: !printed { skill: rifle, damage: 2d10, range: 250" }
  light_machine_gun: !printed { skill: rifle, damage: 4d10, range: 500", area: 4" }
  sniper_rifle: !printed { skill: rifle, damage: 3d10, range: 250" }
  grenade_launcher: !printed
    skill: rifle
    blast: grenade
    range: 75"
    scatter: 2d10
    rounds: !ruling 4
  pistol: !ruling { skill: pistol, damage: 1d10, range: 25" }
  hand_grenade: !ruling { skill: throw, blast: grenade, range: 12", scatter: 1d10, rounds: 2 }
  heavy_machine_gun: !ruling { skill: heavy, damage: 5d10, range: 500", area: 4" }
  mortar_bomb: !ruling { skill: heavy, blast: mortar, range: 1000", scatter: 1d10, rounds: 4 }
  aerial_bomb: !ruling { skill: heavy, blast: bomb, range: 1000", scatter: 2d10, rounds: 1 }
  rocket_launcher: !ruling
    skill: heavy
    blast: rocket
    range: 100"
    scatter: 2d10
    rounds: 3
    reload: 2
    against_vehicles: 8d10
    most_cover: medium
    backblast: { length: 4", across: 2", damage: 1d10 }
  anti_aircraft_gun: !ruling { skill: heavy, damage: 6d10, range: 750", area: 3" }
  stones: !ruling { skill: throw, damage: 1d6, range: 12" }

sequence:
  phases: !printed 10
  # Each row is for a BODY of up to `body`. The last takes all above it too.
  active:
    - !ruling { body: 11, phases: [4, 6, 8, 10] }
    - !printed { body: 14, phases: [3, 5, 7, 9] }
    - !printed { body: 17, phases: [2, 4, 6, 8] }
    - !printed { body: 20, phases: [1, 3, 5, 7] }
  tie_die: !printed d6
  action_points: !printed 3
  rounds: !ruling 3

# How far one action point takes him.
pace: { run: !printed 6", walk: !ruling 3", crawl: !ruling 1", drag: !ruling 3" }

# Moving, spotting, shooting and taking care are 1 action point each. These are the rest.
costs:
  stop: !printed 1
  stance: !printed 1
  climb: !ruling 1
  first_aid: !ruling 3
  call: !ruling 2
  fight: !ruling 1
  board: !ruling 1
  sweep: !ruling 1
  disarm: !ruling 3

reach: !ruling
  touch: 1.5"
  feature: 2"
  climb: 1"
  look_arc: 30

cover:
  light: !ruling { spot: -10, shoot: -10 }
  medium: !printed { spot: -30, shoot: -30 }
  heavy: !printed { spot: -40, shoot: -40 }
  building: !printed { spot: -60, shoot: -60 }
upright_on_roof: !ruling medium

spot:
  storey: !printed 10
  kneeling: !printed -20
  prone: !ruling -30
  target_running: !ruling 10
  target_fired: !printed 10
  running: !printed -20

shoot:
  storey: !printed 10
  target_running: !printed -20
  running: !ruling -20
  critical: !printed 1
  fumble: !printed 100

focus: !printed { bonus: 10, most: 2 }

fumbles:
  die: !printed d10
  table: !printed
    jam: 1
    misfire: 2
    empty: 3
    dust: 4
    sprained_ankle: 5
    panic: 6
    twisted_knee: 7
    shoots_self: 8
    shoots_comrade: 9
    booby_trap: 10
  clear: !printed 3
  dust: !printed 3
  limp: !printed 3"
  panic: !printed 3
  rest: !printed 3
  knee_cost: !printed 2
  booby_trap: !printed grenade

# The sampler has no rules for fighting hand to hand. A man who is given no weapon has the first.
melee: !ruling
  weapons:
    rifle_butt: { skill: 0, damage: 1d10+4 }
    bare_hands: { skill: -10, damage: 1d6 }
    knife: { skill: 10, damage: 2d8 }
    bayonet: { skill: 10, damage: 2d10+2 }
  charging: 10
  surprised: -20
  kneeling: -10
  prone: -30

scatter: { directions: !printed 10, inches: !printed 2d10 }

blasts:
  grenade: !printed { kill: { across: 5", damage: 4d10 }, damage: { across: 15", damage: 1d10 } }
  mortar: !ruling { kill: { across: 6", damage: 4d10 }, damage: { across: 16", damage: 2d10 } }
  bomb: !ruling { kill: { across: 10", damage: 6d10 }, damage: { across: 24", damage: 2d10 } }
  rocket: !ruling { kill: { across: 4", damage: 5d10 }, damage: { across: 10", damage: 1d10 } }
  charge: !ruling { kill: { across: 5", damage: 4d10 }, damage: { across: 10", damage: 1d10 } }
  mine: !ruling { kill: { across: 5", damage: 7d10 }, damage: { across: 10", damage: 1d10 } }
  roadside_bomb: !ruling { kill: { across: 7", damage: 6d10 }, damage: { across: 16", damage: 2d10 } }
wall_dice: !printed 1

wounds:
  up_to: !printed { light: 3, medium: 6, serious: 9, critical: 12 }
  light_skill: !printed -20
  medium_divisor: !printed 2
  serious_skill: !printed 10
  morale: !printed { light: -20, medium: -40, serious: -60 }
  conscious: { light: !printed 100, medium: !printed 60, serious: !ruling 40, critical: !ruling 20 }
  witness: !printed 12"
  death_witness: !printed 6"
  cries: !printed 12"

mission_change: !printed { first_aid: 10, evacuation: 50 }

morale:
  marker: !printed -10
  sniper: !printed -20
  grenade: !printed -30
  cries: !printed -20
  always: !ruling 1
  die: !printed d10
  after_grenade: !printed 2
  failure: !printed { prone: 5, pinned: 8 }
  retire: !printed 12"
  pinned_surrender: !printed 2"
  retire_surrender: !printed 4"
  alone: !ruling 6"

# The sampler has no rules for these. `delay` is in phases, and `storeys` is the height it fires from.
support: !ruling
  sniper: { weapon: sniper_rifle, skill: 80, delay: 1, attacks: 1, storeys: 2, sniper: yes, points: 25 }
  machine_gun: { weapon: heavy_machine_gun, skill: 60, delay: 2, attacks: 2, storeys: 1, points: 40 }
  mortar: { weapon: mortar_bomb, skill: 40, delay: 4, attacks: 2, storeys: 0, points: 50 }
  helicopter: { weapon: heavy_machine_gun, skill: 50, delay: 5, attacks: 3, storeys: 4, points: 75 }
  aircraft: { weapon: aerial_bomb, skill: 60, delay: 8, attacks: 1, storeys: 0, points: 100 }

# Nor for these. A rider has the kind's `cover`, and it takes `blast_dice` off a blast for him.
vehicles: !ruling
  kinds:
    pickup: { look: car, seats: 5, speed: 10", cover: light, blast_dice: 1, armour: 1d10+4, hull: 20, points: 30 }
    truck: { look: truck, seats: 12, speed: 8", cover: light, blast_dice: 1, armour: 1d10+4, hull: 30, points: 40 }
    patrol_car: { look: car, seats: 4, speed: 9", cover: medium, blast_dice: 3, armour: 1d10+14, hull: 20, points: 60 }
    armoured_car: { look: carrier, seats: 6, speed: 8", cover: building, blast_dice: 5, armour: 1d10+20, hull: 24, points: 100 }
  across: 2"
  to_hit: 20
  immobilised: 50
  wreck: 2d6
  cover: heavy
  cover_reach: 2"

# Nor for these. `to_find` is added to spotting.
devices: !ruling
  kinds:
    pressure_plate: { blast: charge, set_off_by: anyone, to_find: -70, points: 15 }
    tripwire: { blast: grenade, set_off_by: anyone, to_find: -50, points: 10 }
    mine: { blast: mine, set_off_by: vehicles, to_find: -70, points: 20 }
    roadside_bomb: { blast: roadside_bomb, set_off_by: command, to_find: -60, points: 30 }
  reach: 1"
  sweep: 8"
  command: 36"
  detector: { find: 50, disarm: 30 }
  mishap: 96

# Cover ranks are 1 (light), 2 (medium), 3 (heavy) and 4 (building). Heights are those of the
# models: a standing man's eye is 1" up, and a storey is 2".
terrain: !ruling
  wall: { form: wall, look: wall, height: 0.5", cover_rank: !printed 2 }
  high_wall: { form: wall, look: wall, height: 1.5", cover_rank: 2 }
  hedge: { form: wall, look: fence, height: 0.5", cover_rank: 1, solid: no }
  building: { form: building, look: house, cover_rank: !printed 4, roof_rank: !printed 3 }
  door: { form: door, look: opening }
  window: { form: window, look: opening }
  position: { form: area, look: hollow, height: 0", cover_rank: !printed 4, no_vehicles: yes }
  ditch: { form: area, look: hollow, height: 0", cover_rank: 2, no_vehicles: yes }
  rocks: { form: area, look: rocks, height: 0.5", cover_rank: 2, no_vehicles: yes }
  orchard: { form: area, look: trees, cover_rank: 1, see_through: 12", no_vehicles: yes }
  wood: { form: area, look: trees, cover_rank: 1, see_through: 6", no_vehicles: yes }
  crops: { form: area, look: crops, height: 0.5", cover_rank: 1 }
  hill: { form: hill, look: rise }
  road: { form: area, look: road, height: 0" }
  water: { form: area, look: water, height: 0", impassable: yes }
  vehicle: { form: area, look: rocks, height: 1", cover_rank: 3, impassable: yes }
  area: { form: area, look: plain, height: 0" }
  wire: { form: wall, look: fence, height: 0.5", solid: no }
