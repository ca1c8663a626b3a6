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
  heavy_kinds: !ruling { machine_gun: 1, anti_aircraft_gun: 2, mortar: 3, light_tank: 4 }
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
  in_each: !ruling 5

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
  rioters_to_a_figure: !ruling 5
  riot_lost: !ruling 3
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
    trap: "{ name: $name, kind: tripwire, in: [$site] }"
    traps: "devices: [$traps]"
    vehicles: "transport: [$vehicles]"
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
        grades: [novice, novice, average, average, veteran]
    heavy_weapons:
      machine_gun: { unit: "{ name: $name, experience: $grade, weapons: [heavy_machine_gun], stance: kneeling, at: $at }" }
      anti_aircraft_gun: { unit: "{ name: $name, experience: $grade, weapons: [anti_aircraft_gun], stance: kneeling, at: $at }" }
      mortar: { unit: "{ name: $name, experience: $grade, weapons: [mortar_bomb, assault_rifle], stance: kneeling, at: $at }" }
      light_tank:
        unit: "{ name: $name, experience: $grade, weapons: [heavy_machine_gun], aboard: $vehicle }"
        vehicle: "{ name: $vehicle, kind: armoured_car }"
    small_game: "limits: { rounds: 3 }"
    riot: |
      limits: { rounds: 3 }
      options: { hidden: no }
    turn_out: 2
    sniper: "{ name: $name, experience: $grade, sniper: yes, weapons: [sniper_rifle], stance: kneeling, at: $at }"
    crowd: "{ name: $name, count: $count, experience: novice, weapons: [stones], at: $at }"
    scenery: { house: building, bunker: position, wire: wire, wall: wall, road: road, open: area, trees: wood, crops: crops }
  vietnam:
    unit_size: 8
    per_motivation: 1
    per_firing: 1
    trap: "{ name: $name, kind: trap, trap: small_charge, in: [$site] }"
    traps: "markers: [$traps]"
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
      - side: "army: vc, stance: $stance, units: [$units]"
        unit: "{ name: $name, men: $count, type: $grade, weapon: rifle, with: [$arms], at: $at }"
        arms: assault_rifle
        grades: [militia, conscript, conscript, regular, elite]
    heavy_weapons:
      machine_gun: { crew: 3, unit: "{ name: $name, men: $count, type: $grade, weapon: rifle, with: [heavy_machine_gun], set_up: yes, at: $at }" }
      anti_aircraft_gun: { crew: 4, unit: "{ name: $name, men: $count, type: $grade, weapon: rifle, with: [anti_aircraft_gun], set_up: yes, at: $at }" }
      mortar: { crew: 3, unit: "{ name: $name, men: $count, type: $grade, weapon: rifle, with: [mortar], set_up: yes, at: $at }" }
      light_tank: { crew: 3, unit: "{ name: $name, vehicle: light_tank, type: $grade, at: $at }" }
    small_game: "limits: { turns: 12 }"
    riot: "limits: { turns: 7 }"
    timed: "limits: { turns: 7 }"
    turn_out: 4
    sniper: "{ name: $name, men: 1, type: $grade, role: sniper, weapon: sniper_rifle, at: $at }"
    crowd: "{ name: $name, men: $count, type: militia, weapon: unarmed, at: $at }"
    scenery: { house: village, bunker: emplacement, wire: wire, wall: dyke, road: road, open: open, trees: plantation, crops: tall_grass }
  jungle:
    unit_size: 6
    per_motivation: 1
    per_firing: 0.5
    trap: "{ name: $name, kind: stake_pit, in: [$site] }"
    traps: "traps: [$traps]"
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
        grades: [muzzle_loader, muzzle_loader, poor_rifle, poor_rifle, rifle]
    heavy_weapons: # the nearest that the period has
      machine_gun: { unit: "{ name: $name, figures: $count, weapon: machine_gun, at: $at }" }
      anti_aircraft_gun: { unit: "{ name: $name, figures: $count, weapon: canister, at: $at }" }
      mortar: { crew: 2, unit: "{ name: $name, figures: $count, weapon: cannon, at: $at }" }
      light_tank: { crew: 4, unit: "{ name: $name, figures: $count, weapon: cannon, at: $at }" }
    small_game: |
      limits: { turns: 12 }
      options: { hidden: yes }
    riot: "limits: { turns: 6 }"
    timed: |
      limits: { turns: 3 }
      options: { hidden: yes }
    turn_out: 6
    sniper: "{ name: $name, figures: 1, weapon: rifle, at: $at }"
    crowd: "{ name: $name, figures: $count, formation: ranks, at: $at }"
    scenery: { house: hut, bunker: dugout, wire: thorn_fence, wall: wall, road: trail, open: open, trees: thick_jungle, crops: crops }

# The tables that small games are played on. Each mapping's `scenery` says what the $words are.
layouts: !ruling
  base:
    size: [48, 48]
    terrain: |
      - { kind: $trees, name: west trees, points: [[0, 34], [7, 36], [12, 42], [11, 48], [0, 48]] }
      - { kind: $trees, name: east trees, points: [[48, 34], [41, 36], [36, 42], [37, 48], [48, 48]] }
      - { kind: $trees, name: far trees, points: [[0, 0], [13, 0], [9, 7], [0, 11]] }
      - { kind: $crops, name: long grass, points: [[11, 48], [12, 42], [18, 39], [30, 39], [36, 42], [37, 48]] }
      - { kind: $open, name: compound, at: [24, 24], radius: 11 }
      - { kind: $road, name: base road, points: [[31, 0], [29, 6], [29, 15]], width: 2 }
      - kind: $wire
        name: wire
        points: [[30.5, 12.5], [37, 19], [37, 29], [29, 37], [19, 37], [11, 29], [11, 19], [19, 11], [27.5, 11]]
      - { kind: $bunker, name: south post, at: [24, 32], size: [6, 3] }
      - { kind: $bunker, name: east post, at: [33, 24], size: [6, 3] }
      - { kind: $bunker, name: west post, at: [15, 24], size: [6, 3] }
      - { kind: $bunker, name: north post, at: [24, 14], size: [6, 3] }
      - { kind: $bunker, name: west bunker, at: [18, 19], size: [6, 4] }
      - { kind: $bunker, name: east bunker, at: [30, 19], size: [6, 4] }
      - { kind: $house, name: $objective, at: [24, 24], size: [4, 3] }
  street:
    size: [36, 36]
    terrain: |
      - { kind: $road, name: high street, points: [[18, 36], [18, 9]], width: 3 }
      - { kind: $road, name: cross street, points: [[0, 17], [36, 17]], width: 2 }
      - { kind: $open, name: square, at: [18, 11], size: [8, 4] }
      - { kind: $open, name: market, at: [9, 21], size: [8, 4] }
      - { kind: $open, name: well yard, at: [27, 21], size: [8, 4] }
      - { kind: $crops, name: gardens, at: [7, 32], size: [10, 5] }
      - { kind: $trees, name: orchard, at: [30, 32], size: [9, 5] }
      - { kind: $wall, name: garden wall, points: [[11, 28], [15.5, 28]] }
      - { kind: $wall, name: orchard wall, points: [[20.5, 28], [25, 28]] }
      - { kind: $wall, name: west wall, points: [[9, 14.5], [14, 14.5]] }
      - { kind: $wall, name: east wall, points: [[22, 14.5], [27, 14.5]] }
      - { kind: $house, name: bakery, at: [5, 11], size: [5, 4] }
      - { kind: $house, name: inn, at: [31, 11], size: [5, 4] }
      - { kind: $house, name: smithy, at: [8, 4], size: [5, 4] }
      - { kind: $house, name: chapel, at: [28, 4], size: [5, 4] }
      - { kind: $house, name: $objective, at: [18, 5], size: [6, 4] }
  road:
    size: [30, 42]
    terrain: |
      - { kind: $crops, name: west field, at: [6, 33], size: [10, 8] }
      - { kind: $crops, name: east field, at: [24, 30], size: [9, 8] }
      - { kind: $trees, name: $objective, points: [[1, 12], [8, 10], [11, 16], [9, 23], [1, 24]] }
      - { kind: $trees, name: east wood, points: [[21, 6], [29, 4], [29, 19], [23, 19], [20, 13]] }
      - { kind: $road, name: road, points: [[15, 42], [15, 28], [16, 16], [14, 0]], width: 2.5 }
      - { kind: $wall, name: field wall, points: [[11.5, 28], [11.5, 36]] }

# Attackers come from the south edge, unless they are given posts. `men` is the most soldiers who
# take part. The points are so many that casualties decide only a game in which nobody gains them.
small_games: !ruling
  assault:
    layout: base
    objective: command post
    briefing: >-
      The sentries are at their posts, and the rest of the garrison turns out of its bunkers later.
      The base falls if the attackers have more men at the command post as any turn ends.
    defends: yes
    men: 16
    posts: &sentries [[24, 33], [33, 25], [15, 25], [24, 15]]
    quarters: &bunkers [[18, 20], [30, 20]]
    enemy_posts: [[21, 40], [27, 40], [15, 42], [33, 42], [9, 39], [39, 39]]
    scenario: |
      objectives:
        - { kind: capture, side: $attacker, site: $objective, points: 10000 }
        - { kind: survive, side: $defender, figures: 1, points: 5000 }
      events: [$turn_out]
  sappers:
    layout: base
    objective: ammunition store
    briefing: >-
      Sappers have been seen. They win by blowing up the ammunition store. The garrison turns out of
      its bunkers later.
    defends: yes
    men: 16
    posts: *sentries
    quarters: *bunkers
    enemy_posts: [[20, 40], [28, 40], [10, 41], [38, 41]]
    inner_posts: [[17, 31], [31, 31]]
    scenario: |
      tasks: [{ name: set the charges, where: $objective, by: $attacker, chance: 67, points: 5000 }]
      objectives: [{ kind: survive, side: $defender, figures: 1, points: 2500 }]
      events: [$turn_out { when: finishes, message: The store goes up., deadline: yes }]
  cell_attack:
    layout: street
    objective: police post
    briefing: A cell is making for the police post. The side with more men there at the end wins.
    defends: yes
    men: 6
    posts: [[18, 8], [11, 14]]
    enemy_posts: [[13, 29], [23, 29], [7, 32], [30, 32]]
    scenario: "objectives: [{ kind: hold, site: $objective, held_by: $defender, points: 5000 }]"
  sabotage:
    layout: street
    objective: power house
    briefing: Saboteurs are making for the power house. They win by wrecking it.
    defends: yes
    men: 3
    posts: [[11, 14]]
    enemy_posts: [[31, 12], [30, 32], [7, 32]]
    scenario: |
      tasks: [{ name: wreck the machines, where: $objective, by: $attacker, turns: 2, points: 5000 }]
      objectives: [{ kind: survive, side: $defender, figures: 1, points: 2500 }]
      events: [{ when: finishes, message: The lights go out., deadline: yes }]
  road_ambush:
    layout: road
    objective: roadside wood
    briefing: The road is ambushed. The convoy wins by getting half its men off the north edge.
    men: 10
    posts: [[15, 36], [15, 39]]
    enemy_posts: [[7.5, 20], [24, 16], [7, 14], [24, 10]]
    scenario: |
      objectives:
        - { kind: leave, side: $attacker, edge: north, figures: $half, points: 5000 }
        - { kind: survive, side: $defender, figures: 1, points: 2500 }
  grenade:
    layout: street
    objective: tea house
    briefing: >-
      One of them has a grenade for the tea house. They win if he gets to the square in front of it,
      and throws.
    defends: yes
    men: 3
    posts: [[23, 21]]
    enemy_posts: [[5, 12], [31, 12], [7, 32]]
    scenario: |
      tasks: [{ name: throw the grenade, where: square, by: $attacker, points: 5000 }]
      objectives: [{ kind: survive, side: $defender, figures: 1, points: 2500 }]
      events: [{ when: finishes, message: The grenade goes in., deadline: yes }]
  sniper:
    layout: street
    objective: old mill
    briefing: >-
      A sniper is in one of the houses at the top of the street. The patrol wins only by killing or
      taking him.
    men: 4
    enemy: sniper
    enemy_posts: [[5, 12], [31, 12], [8, 5], [28, 5], [18, 6]]
    scenario: |
      objectives:
        - { kind: destroy, side: $attacker, piece: Sniper, points: 5000 }
        - { kind: survive, side: $defender, figures: 1, points: 5000 }
  bomb:
    layout: street
    objective: market hall
    briefing: >-
      A bomb is ticking in the market hall, and those who laid it are still about. The patrol wins by
      making it safe in time, or by leaving nobody to set it off.
    timed: yes
    men: 4
    enemy_posts: [[5, 12], [31, 12], [8, 5], [28, 5]]
    scenario: |
      tasks: [{ name: make the bomb safe, where: $objective, by: $attacker, chance: 67, points: 5000 }]
      objectives: [{ kind: survive, side: $defender, figures: 1, points: 2500 }]
      events: [{ when: finishes, message: The fuse is out., deadline: yes }]
  riot:
    layout: street
    objective: town hall
    briefing: >-
      Three crowds have gathered. The soldiers win by going to each and dispersing it. If one rioter
      is struck down, they have lost.
    men: 9
    enemy: crowds
    posts: [[18, 33], [9, 33], [27, 33]]
    enemy_posts: [[9, 19.5], [27, 19.5], [18, 9.5]]
    scenario: |
      tasks:
        - { name: clear the market, where: market, by: $attacker, chance: 60, points: 100 }
        - { name: clear the well yard, where: well yard, by: $attacker, chance: 60, points: 100 }
        - { name: clear the square, where: square, by: $attacker, chance: 60, points: 100 }
      objectives: [{ kind: survive, side: $defender, figures: 1, points: 500 }]
      events:
        - { when: finishes, task: clear the market, remove: [Crowd A], message: The market empties. }
        - { when: finishes, task: clear the well yard, remove: [Crowd B], message: The well yard empties. }
        - { when: finishes, task: clear the square, remove: [Crowd C], message: The square empties. }
        - { when: loses, by: $defender, count: 1, message: A rioter is down., points: 1000, to: $defender, deadline: yes }
