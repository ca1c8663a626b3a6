# campaign: after Quiet, Ugly Men, by Aaron Longbottom (1992).
# !printed marks the designer's figures, and !ruling ours. A mark covers all that stands under it.
# In each `table`, a figure is the highest throw for that row.

calendar: { month: !printed 30, months: !ruling 12 }

patrol: !printed
  table: { nothing: 59, route_blocked: 69, tracks: 80, booby_trap: 90, sniper: 95, arms_cache: 97, contact: 100 }
  discover: !ruling 6
  vehicle: !ruling 1
  sniper: 11
  guards: 2d6-6
  tiredness: 1

night: !printed
  table: { nothing: 69, sniper: 89, light_mortar: 95, heavy_mortar: 98, firebase: 100 }
  sniper: 12
  light_mortar: d6
  heavy_mortar: 2d6
  tiredness: 1
  shell: !ruling 10

contact: !printed
  table: { patrol: 3, food_cache: 5, weapons_cache: 7, tax_collector: 8, area_hq: 9, supply_base: 10, rest_camp: 11, main_force_base: 12 }
  modifier: { patrol: -2, food_cache: -1, weapons_cache: 0, tax_collector: 0, area_hq: 1, supply_base: 1, rest_camp: 2, main_force_base: 3 }
  guerrillas:
    - { kind: local, men: 1d6, traps: 1d6 }
    - { kind: local, men: 2d6, traps: 2d6 }
    - { kind: regular, men: 1d6, traps: 0 }
    - { kind: regular, men: 2d6, traps: 1d6 }
    - { kind: local, men: 4d6, traps: 4d6 }
    - { kind: local, men: 8d6, traps: 8d6 }
    - { kind: main_force, men: 1d6, traps: 0 }
    - { kind: main_force, men: 2d6, traps: 0 }
    - { kind: regular, men: 4d6, traps: 2d6 }
    - { kind: regular, men: 8d6, traps: 2d6 }
    - { kind: main_force, men: 4d6, traps: 0 }
    - { kind: main_force, men: 8d6, traps: 1d6 }
  quality: { poor: 2, average: 4, good: 6 }
  heavy_weapons: [7, 8, 9, 10]
  led_from: !ruling 6

traps: !printed
  # The share of the ground at each density, from none to maximum, for up to so many traps.
  columns:
    - { up_to: 0, shares: [100, 0, 0, 0, 0, 0] }
    - { up_to: 6, shares: [50, 50, 0, 0, 0, 0] }
    - { up_to: 12, shares: [40, 45, 15, 0, 0, 0] }
    - { up_to: 18, shares: [25, 40, 20, 15, 0, 0] }
    - { up_to: 24, shares: [10, 20, 30, 30, 10, 0] }
    - { up_to: 30, shares: [0, 10, 20, 30, 30, 10] }
    - { up_to: 36, shares: [0, 0, 10, 20, 40, 30] }
    - { up_to: 42, shares: [0, 0, 0, 10, 50, 40] }
    - { up_to: 48, shares: [0, 0, 0, 0, 50, 50] }
  met: !ruling { none: 0, minimal: 5, low: 10, medium: 20, high: 35, maximum: 50 }
  features: !ruling 6
  entered: !ruling 3

firebase: !printed
  turns: 2d6+14
  observation: { normal: 3, efficient: 4, alert: 5, red_alert: 5, extreme: 5 }
  tiredness: { normal: 0, efficient: 0.5, alert: 1, red_alert: 2, extreme: 3 }
  on_watch: { normal: 25, efficient: 25, alert: 75, red_alert: 100, extreme: 100 }
  quiet: { nothing: 75, sniper: 95, machine_gun: 97, mortar: 99, sappers: 100 }
  active: { quiet_again: 3, nothing: 10, aimed_mortar: 12, rockets: 14, false_alarm: 16, assault: 19, sappers: 20 }
  sappers: 2d6
  rounds: 3
  sappers_succeed_below: !ruling no
  sapper_casualties: !ruling d6
  machine_gun: !ruling 6
  vehicle_bomb: !ruling 6

tiredness: !printed
  rows:
    - { up_to: 15, motivation: 0, modifier: 0 }
    - { up_to: 30, motivation: -1, modifier: 0 }
    - { up_to: 40, motivation: -2, modifier: 0, jumpy: yes }
    - { up_to: 50, motivation: -2, modifier: -1, for_good: yes }
    - { up_to: 60, motivation: -2, modifier: -2, for_good: yes }
    - { up_to: 70, motivation: -2, modifier: -3, for_good: yes }
    - { up_to: 80, motivation: -2, modifier: -4, for_good: yes }
    - { up_to: 90, motivation: -2, modifier: -5, for_good: yes }
    - { up_to: 100, motivation: -2, modifier: -6, for_good: yes }
    - { up_to: 101, motivation: !ruling -2, modifier: !ruling -6, for_good: yes, relieved: yes }
  jumpy: 6
  rest: !ruling 1
  leave: 2d6

alertness: !printed
  guerrilla: 1
  leader: 5
  found: 10
  weapon: 0.5
  heavy_weapon: 1
  recruit: -1
  # There is an incident on the top face of a die with `incident` sides: 1 is always, and 0 never.
  incidents:
    - { up_to: 0, incident: 1 }
    - { up_to: 9, incident: 6 }
    - { up_to: 59, incident: 10 }
    - { up_to: 149, incident: 20 }
    - { up_to: 150, incident: 0 }
  # Each limit holds from this alertness up.
  limits:
    small_by_day: 10
    small_at_night: !ruling 30
    small_on_tracks: 60
    no_main_force: 90
    no_night_assaults: 90
    half_in_bases: 120
    no_snipers: 120
    all_in_bases: 150
    no_traps: 150
    defection: 150
    pacified: 200
  small_group: 2d6

reaction: !printed
  start: !ruling d11+44
  killed: 1
  soldier_taken: 1
  mayor: 5
  sabotage: 5
  captured: 10
  election: -5
  alertness_over: 100
  moods:
    - { up_to: -1, mood: denies_support, modifier: 2 }
    - { up_to: 19, mood: favours_security, one_in: 10000, modifier: 1 }
    - { up_to: 59, mood: neutral, one_in: 5000, modifier: 0 }
    - { up_to: 79, mood: favours_guerrillas, one_in: 2000, modifier: -1 }
    - { up_to: 99, mood: hostile, one_in: 1000, modifier: -2 }
    - { up_to: 100, mood: revolt, one_in: 1 }

incidents: !printed
  table: { minor_crime: 49, stoning: 59, cell_attack: 69, sabotage: 77, road_ambush: 82, grenade: 92, sniper: 96, bomb: 99, riot: 100 }
  cell_row: d4
  road_ambush: 2d6
  raiders: !ruling d3
  kill: !ruling 4
  civilians: d6
  rioters: d20
  village: 5
  town: 10
  men_in_patrol: 2
  patrol_points: { none: 0, truck: 4, tank: 4, helicopter: 9 }
  intercept: 6

intelligence: !printed
  table: { nothing: 79, cell: 89, food_cache: 94, weapons_cache: 96, activist: 98, small_party: 99, base: 100 }
  given_away: 1
  culprit: 10
  comers: [75, 90, 99, 100]
  row_dice: [4, 6, 10]
  prisoner: { nothing: 89, ambush: 95, next_incident: 97, activist: 99, base: 100 }
  lead_days: !ruling 3
  foretold: !ruling d6

works:
  days_per_point: !printed 10
  blocked_days: !ruling 1
  sabotage_days: !ruling 3
  election_every: !printed 90
  election_days: !ruling 3

# Thrown once for each man, who keeps it. The dice are those of `sangin`.
men: !ruling
  body: 1d10+10

# What binds a person who leads the guerrillas.
commander: !ruling
  lies_low: { poor: 0, average: 4, good: 15 }
  slip_away: 3
  fieldcraft: { poor: 0, average: 1, good: 2 }
  ambushed: -1
  flight: 3

casualties: !ruling
  killed_in: 3
  recovery: 4d6
  civilians_near: 2
  civilian_in: 6

month_end: !printed
  batch: 6
  replaced: 6
  experience_months: 4
  no_gain_from: 3
  loses_gains_from: 5

terrain: !ruling
  town: { look: house, ground: town }
  village: { look: house, ground: village }
  base: { look: hollow, ground: base }
  road: { look: road, ground: road }
  jungle: { look: trees, ground: jungle }
  farmland: { look: crops, ground: farmland }
  hills: { look: rise, ground: hills }
  river: { look: water, ground: farmland }

# How a contact becomes a scenario in each rule set. Your side comes first under `forces`. `grades`
# run from the worst to the best. docs/rules/campaign.md lists the $words.
battles: !ruling
  sangin:
    unit_size: 1
    per_motivation: 10
    per_firing: 5
    profile: "body: $body"
    scenario: "objectives: [{ site: $objective, points: 100 }]"
    forces:
      - side: "figures: [$leaders $units]"
        leader: "{ name: $name, experience: $grade, nco: yes, armour: yes, stance: kneeling, at: $at }"
        unit: "{ name: $name, experience: $grade, weapons: [$arms], armour: yes, stance: kneeling, at: $at }"
        arms: assault_rifle, hand_grenade
        heavy_arms: light_machine_gun
        grades: [novice, average, average, veteran, elite]
      - side: "insurgents: yes, figures: [$leaders $units]"
        leader: "{ name: $name, experience: $grade, nco: yes, stance: kneeling, at: $at }"
        unit: "{ name: $name, experience: $grade, weapons: [$arms], stance: kneeling, at: $at }"
        arms: assault_rifle
        heavy_arms: light_machine_gun
        grades: [novice, novice, average, average, veteran]
  vietnam:
    unit_size: 8
    per_motivation: 1
    per_firing: 1
    trap: "{ name: $name, kind: trap, trap: small_charge, in: [$site] }"
    scenario: |
      objectives: [{ site: $objective, held_by: $defender }]
      limits: { turns: 12 }
      options: { booby_traps: yes }
    forces:
      - side: "army: american, stance: $stance, units: [$units]"
        unit: "{ name: $name, men: $count, names: [$names], type: $grade, with: [$arms], at: $at }"
        arms: grenade_launcher
        heavy_arms: light_machine_gun
        grades: [conscript, regular, regular, elite, elite]
      - side: "army: vc, stance: $stance, units: [$units], markers: [$traps]"
        unit: "{ name: $name, men: $count, type: $grade, weapon: rifle, with: [$arms], at: $at }"
        arms: assault_rifle
        heavy_arms: light_machine_gun
        grades: [militia, conscript, conscript, regular, elite]
  jungle:
    unit_size: 6
    per_motivation: 1
    per_firing: 0.5
    scenario: |
      objectives: [{ place: $objective, side: $attacker }]
      limits: { turns: 12 }
      options: { hidden: yes }
    forces:
      - side: "broken_at: 35, characters: [$leaders], groups: [$units]"
        leader: "{ name: $name, weapon: rifle, at: $at }"
        unit: "{ name: $name, figures: $count, names: [$names], weapon: $grade, at: $at }"
        arms: rifle
        heavy_arms: rifle
        grades: [poor_rifle, rifle, rifle, magazine_rifle, magazine_rifle]
      - side: "local: yes, broken_at: 50, characters: [$leaders], groups: [$units]"
        leader: "{ name: $name, weapon: poor_rifle, at: $at }"
        unit: "{ name: $name, figures: $count, weapon: $arms, hand: machete, at: $at }"
        arms: $grade
        heavy_arms: magazine_rifle
        grades: [muzzle_loader, muzzle_loader, poor_rifle, poor_rifle, rifle]
