# A small, even game for learning the rules. Nothing is hidden, and each half of the table is the
# other turned about. Pin a squad with fire before you assault it.
rules: hedgerows
title: The crossroads farm
briefing: >-
  Two weak platoons make for the same farm. Each squad destroyed scores its cost, and having more
  men at the farm after five turns scores 20.

table: { width: 36, depth: 40 }

terrain:
  - { name: lane, kind: road, points: [[0, 20], [36, 20]], width: 2 }
  - { name: farm, kind: building, at: [18, 20], size: [5, 4] }
  - { name: south hedge, kind: hedge, points: [[3, 27], [15, 27]] }
  - { name: north hedge, kind: hedge, points: [[33, 13], [21, 13]] }
  - { name: south bank, kind: bocage, points: [[22, 28], [32, 28]] }
  - { name: north bank, kind: bocage, points: [[14, 12], [4, 12]] }
  - { name: south copse, kind: wood, at: [18, 33], size: [16, 4] }
  - { name: north copse, kind: wood, at: [18, 7], size: [16, 4] }

sides:
  - name: Blue
    edge: south
    pieces:
      - { name: Able, type: rifle_squad, at: [13, 39] }
      - { name: Baker, type: veteran_squad, at: [23, 39] }
      - { name: Blue gun, type: machine_gun, at: [18, 39] }
  - name: Grey
    edge: north
    pieces:
      - { name: Dora, type: rifle_squad, at: [23, 1] }
      - { name: Emil, type: veteran_squad, at: [13, 1] }
      - { name: Grey gun, type: machine_gun, at: [18, 1] }

objectives:
  - { site: farm, points: 20 }

limits: { turns: 5 }
