# An attack on hidden defenders. Search the hedges before you cross a field, and keep the officer
# near the squads that will be pinned.
rules: hedgerows
title: The sunken lane
briefing: >-
  A platoon must clear the way to a crossroads, through fields that nobody has scouted. Each squad
  destroyed scores its cost. After seven turns the farm and the calvary each score 20, and they are
  Grey's unless Blue has more men there.

table: { width: 48, depth: 42 }

terrain:
  - { name: sunken lane, kind: ditch, points: [[0, 15], [20, 14], [48, 16]], width: 2 }
  - { name: track, kind: road, points: [[25, 42], [24, 14], [26, 0]], width: 2 }
  - { name: farm, kind: building, at: [15, 9], size: [6, 4] }
  - { name: calvary, kind: rocks, at: [30, 11], radius: 1.5 }
  - { name: orchard, kind: orchard, at: [38, 8], size: [10, 8] }
  - { name: spinney, kind: wood, at: [6, 8], size: [7, 7] }
  - { name: wheat, kind: crops, at: [36, 22], size: [14, 7] }
  - { name: west bank, kind: bocage, points: [[3, 26], [21, 25]] }
  - { name: east bank, kind: bocage, points: [[28, 28], [45, 28]] }
  - { name: cross hedge, kind: hedge, points: [[11, 25], [11, 17]] }
  - { name: west wood, kind: wood, at: [12, 35], size: [14, 6] }
  - { name: east wood, kind: wood, at: [36, 36], size: [14, 6] }

sides:
  - name: Blue
    edge: south
    pieces:
      - { name: Able, type: rifle_squad, at: [9, 41] }
      - { name: Baker, type: rifle_squad, at: [15, 41] }
      - { name: Charlie, type: rifle_squad, at: [33, 41] }
      - { name: Dog, type: veteran_squad, at: [39, 41] }
      - { name: Easy, type: veteran_squad, at: [20, 41] }
      - { name: Lieutenant, type: headquarters, at: [12, 41] }
  - name: Grey
    edge: north
    pieces:
      - { name: Anton, type: veteran_squad, in: [farm, spinney], hidden: yes }
      - { name: Berta, type: rifle_squad, in: [orchard, calvary], hidden: yes }
      - { name: Gun team, type: machine_gun, in: [sunken lane], hidden: yes }
      - { name: Reserve, type: green_squad, at: [26, 1] }

events:
  - { at: 4, message: Boots are heard on the north road., arrive: [Reserve] }

objectives:
  - { site: farm, points: 20, held_by: Grey }
  - { site: calvary, points: 20, held_by: Grey }

limits: { turns: 7 }
