# vietnam: after Free Fire Zone, by Barrie Lovell, as its public reviews describe it.
# !printed marks the designer's figures, and !ruling ours. A mark covers all that stands under it.
#
# The reviews give worked examples but no charts, so most of this is our reconstruction. A house-
# rules file can replace any chart, with more rows or fewer. Bare distances are metres; those with
# an inch mark are on the table.

scale: !ruling 5
turns: !ruling 20
heavy_casualties: !ruling 50
cell: !printed 3

armies:
  american: !printed { calls_fire: yes, evacuates: yes, counts_bodies: yes }
  allied: !printed { calls_fire: yes, counts_bodies: !ruling yes }
  vc: !printed { cells: yes, lays_traps: yes, hides_dead: !ruling yes }
  nva: !printed { cells: yes, lays_traps: yes, hides_dead: yes }

initiative: !ruling
  won_assault: 1
  commander_lost: -1

motivation: !printed
  needed: { elite: !ruling 1, regular: 2, conscript: 3, militia: !ruling 4 }
  vehicle: 1
  commander_near: 1
  commander_range: 50
  communicated: 2
  pinned: -2
  panicking: !ruling -3
  no_leader: !ruling -1

communication: !ruling
  voice: 25
  radio: 3
  landline: 2

movement: !ruling
  good_going: !printed 2dAv
  bad_going: !printed 1dAv
  bad_going_cost: 200
  contact: 1"
  reach: 3"

vehicles: !ruling
  good_going: 12"
  bad_going: 6"
  stick: 1
  free: 4
  wreck_casualty: 5

helicopters: !ruling
  move: 48"
  attack_move: 12"
  winch: 2

spotting: !ruling
  needed: 5
  range: 100
  hovering: 1

fire:
  arc: !printed 90
  crewed_arc: !printed 45
  # Rows count from 0. `from` is the fewest fire points that start on the row.
  chart: !ruling
    - { elite: 3, regular: 2, conscript: 2, militia: 1 }
    - { from: 1, elite: 6, regular: 5, conscript: 4, militia: 3 }
    - { from: 2, elite: 12, regular: 10, conscript: 8, militia: 6 }
    - { from: 3, elite: 18, regular: !printed 15, conscript: 12, militia: 9 }
    - { from: 4, elite: 24, regular: 20, conscript: 16, militia: 12 }
    - { from: 6, elite: 31, regular: 26, conscript: 21, militia: 16 }
    - { from: 8, elite: 38, regular: 32, conscript: 26, militia: 19 }
    - { from: 11, elite: 46, regular: !printed 38, conscript: 30, militia: 23 }
    - { from: 15, elite: 55, regular: 46, conscript: 37, militia: 28 }
    - { from: 19, elite: 65, regular: !printed 54, conscript: 43, militia: 32 }
    - { from: 24, elite: 74, regular: 62, conscript: 50, militia: 37 }
    - { from: 30, elite: 85, regular: 71, conscript: 57, militia: 43 }
    - { from: 37, elite: 96, regular: !printed 80, conscript: 64, militia: 48 }
    - { from: 45, elite: 108, regular: 90, conscript: 72, militia: 54 }
    - { from: 55, elite: 120, regular: 100, conscript: 80, militia: 60 }
    - { elite: 132, regular: 110, conscript: 88, militia: 66 }
    - { elite: 144, regular: 120, conscript: 96, militia: 72 }
    - { elite: 156, regular: 130, conscript: 104, militia: 78 }
  # In this and every table of `up_to` rows, the last row takes all that is left.
  ranges: !ruling
    - !printed { up_to: 25, shift: 3 }
    - { up_to: 50, shift: 1 }
    - { up_to: 100, shift: 0 }
    - { up_to: 200, shift: -1 }
    - { shift: -3 }
  activity: !printed { firefight: 2, watch: 0, uncontrolled: !ruling -2 }
  veteran: !printed 1
  target: !printed { still: 1, moving: -1, cover: -3 }
  unspotted: !ruling -3
  extra_hits: !ruling [12.5, 25, 37.5]
  counters: !ruling 1
  counters_per_hit: !ruling 1
  casualty: !ruling 2
  behind: !ruling 6"
  spread: !ruling 2"

reaction: !printed
  veteran: 2
  trench: 3
  officer: { senior: 1, junior: !ruling 0, none: -1 }
  counter: -1
  table: !ruling
    - { up_to: 0, result: panic }
    - { up_to: 2, result: withdraw }
    - { up_to: 4, result: fire_and_withdraw }
    - { result: stand }

assault: !printed
  veteran: 1
  trench: 3
  man: 1
  assault_rifle: 1.5
  tie: !ruling defender

determination: !printed
  veteran: 1
  heavy_casualties: -1
  no_officer: -1
  table: !ruling
    - { up_to: 1, result: surrender }
    - { up_to: 4, result: withdraw }
    - { result: fight_on }

anti_tank: !printed
  needed: 8
  flank: 1
  close: 1
  close_range: 50
  armour: { heavy: -1, light: !ruling 0, soft: !ruling 2 }
  flying: !ruling -2

artillery: !ruling
  needed: 4
  repeat: 1
  observer: 2
  militia: -1
  panicking: -2
  this_turn: 4
  registered_delay: !printed d6

air: !printed
  needed: 5
  veteran_officer: 1
  elite: 2
  pinned: -1
  delay: 3dAv

accuracy: !printed
  needed: !ruling 4
  registered: 2
  aircraft: !ruling 1
  distance: 3d6
  table: !ruling
    - { up_to: 2, result: under }
    - { up_to: 4, result: over }
    - { up_to: 5, result: left }
    - { result: right }

barrage: !printed
  width: 10"
  length: 15"
  needed: !ruling 5
  protection: { open: 2, cover: !ruling 0, trench: !ruling -1, overhead: -2 }
  heavy: 1
  against_armour: !ruling 2

casualties:
  dead: !printed { small_arms: !ruling 1, heavy: 2, assault: 3 }
  prisoner_killed: !ruling 2
  bearers: !ruling 1

morale: !printed
  type: { elite: !ruling 3, regular: 2, conscript: !ruling 1, militia: !ruling 0 }
  veteran: 1
  trench: 2
  won_assault: 3
  leaders_lost: -2
  heavy_casualties: -2
  counter: -1
  table: !ruling
    - { up_to: 2, result: panic }
    - { up_to: 4, result: pinned }
    - { up_to: 6, result: take_cover }
    - !printed { result: steady }
  panic: !ruling
    - { up_to: 2, result: run }
    - { up_to: 4, result: freeze }
    - { result: fire_wildly }

# The optional rules. The reviews only name them.

search: !ruling
  reach: 5"
  needed: 4

snipers: !ruling
  shift: 6
  spotting: -1
  after_shot: 0

traps: !ruling
  reach: 1.5"
  kinds:
    stakes: { men: 1, needed: 3 }
    crossbow: { men: 1, needed: 4 }
    small_charge: { men: 2, needed: 4, explosive: yes, against_armour: 1 }
    medium_charge: { men: 3, needed: 4, explosive: yes, against_armour: 3 }
    large_charge: { men: 5, needed: 4, explosive: yes, against_armour: 5 }

civilians: !ruling
  mingle: 4"
  spotting: -1
  wander: 1dAv
  talk: 4
  harmed: -2

bunker_busting: !ruling
  needed: 8

dogs: !ruling
  hearing: 8"
  bark: 3
  pistol_range: 12"
  silence: 3

victory: !ruling
  body: 1
  left_behind: -1
  flown_out: 1
  prisoner: 2
  vehicle: 5
  cache: 5
  objective: 10
  civilian: -3
  casualty: 1
  vehicle_as_men: 3

weapons: !ruling
  unarmed: { factor: 0, range: 0 }
  pistol: { factor: 0.25, range: 25 }
  rifle: { factor: 0.5, range: 300, against_armour: -1 }
  submachine_gun: { factor: 1, range: 75 }
  assault_rifle: { factor: !printed 1, range: 300, against_armour: -1, assault_rifle: !printed yes }
  sniper_rifle: { factor: 1, range: 600 }
  grenade_launcher: { factor: 3, range: 200, against_armour: 1 }
  light_machine_gun: { factor: 5, range: 500, against_armour: 0, heavy: !printed yes }
  tripod_machine_gun:
    { factor: !printed 12, range: 800, against_armour: 0, heavy: !printed yes, crewed: yes,
      assistants: !printed 3, per_assistant: 3 }
  heavy_machine_gun:
    { factor: 14, range: 1000, against_armour: 1, heavy: !printed yes, crewed: yes, assistants: 2,
      per_assistant: 3 }
  recoilless_rifle:
    { factor: 6, range: 500, against_armour: 4, heavy: yes, crewed: yes, assistants: 1,
      per_assistant: 3 }
  rpg: { factor: 2, range: 150, against_armour: !printed 3, heavy: yes }
  law: { factor: 1, range: 100, against_armour: 3, heavy: yes }
  tank_gun: { factor: 15, range: 1500, against_armour: 5, heavy: yes }
  rockets: { factor: 15, range: 500, against_armour: 3, heavy: yes }
  anti_aircraft_gun:
    { factor: 16, range: 1200, against_armour: 2, heavy: yes, crewed: yes, assistants: 3, per_assistant: 3 }
  mortar: { factor: 8, range: 1500, against_armour: 1, heavy: yes, crewed: yes, assistants: 2, per_assistant: 2 }

models: !ruling
  tank: { armour: !printed heavy, weapons: [tank_gun, light_machine_gun] }
  light_tank: { armour: light, weapons: [tank_gun] }
  carrier: { armour: light, seats: 11, weapons: [heavy_machine_gun] }
  truck: { armour: soft, seats: 16 }
  jeep: { armour: soft, seats: 3, weapons: [light_machine_gun] }
  troop_helicopter: { armour: soft, flies: yes, seats: 8, weapons: [light_machine_gun] }
  gunship: { armour: soft, flies: yes, weapons: [rockets, light_machine_gun] }
  air_ambulance: { armour: soft, flies: yes, seats: 6 }

# Ten kinds of ground, and the lines that cross it. A `cover_rank` gives cover, and `see_through` is the
# most of it that a line of sight can cross.
terrain: !ruling
  road: { look: road }
  open: { look: plain }
  paddy: { look: crops, bad_going: yes }
  tall_grass: { look: crops, cover_rank: 1, see_through: 6" }
  scrub: { look: scrub, cover_rank: 1, see_through: 8" }
  plantation: { look: trees, cover_rank: 1, see_through: 12", no_landing: yes }
  jungle: { look: trees, bad_going: yes, cover_rank: 1, see_through: 4", no_landing: yes }
  swamp:
    { look: marsh, bad_going: yes, cover_rank: 1, see_through: 8", no_vehicles: yes,
      no_landing: yes }
  stream: { look: water, bad_going: yes, no_landing: yes }
  village: { look: house, cover_rank: 1, see_through: 6", no_landing: yes }
  dyke: { form: wall, look: wall, solid: no, cover_rank: 1, delay: 1" }
  wire: { form: wall, look: fence, solid: no, delay: 4" }
  ditch: { form: wall, look: hollow, solid: no, cover_rank: 1, delay: 2", no_vehicles: yes }
  wall: { form: wall, look: wall, height: 1.5", cover_rank: 1, delay: 4", no_vehicles: yes }
  door: { form: door, look: opening }
  window: { form: window, look: opening, cover_rank: 1, delay: 2", no_vehicles: yes }
  emplacement: { look: hollow, cover_rank: 1, height: 0", no_vehicles: yes, no_landing: yes }
