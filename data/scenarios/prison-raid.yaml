# The raid that Wally Simon played in PW Review, March 1999, on ground of our own.
# Copy this file to make your own, and try it with `sandtable check FILE`.
# Lengths are in inches, unless written as 4ft or 15cm. A point is [x, y] from the top left.
rules: popup
title: The prison raid
briefing: >
  Fourteen prisoners are held in the compound at Vardin, far to the north of the border.
  Any wood, gully, house or ridge on the way may hold defenders. Take
  the prisoners out and bring them home off the south edge. A scientist is worth 3 points,
  an engineer 2 and a civilian party 1.

table: { width: 4ft, depth: 4ft }

# A feature is a list of `points`, or `at` (its centre) with a `size` or a `radius`.
# `sandtable rules popup terrain` lists the kinds, and says which are sites and which are rough.
terrain:
  - { kind: road, points: [[27, 48], [27, 38], [24, 28], [26, 18], [24, 8]], width: 1.5 }
  - { kind: field, at: [37, 43], size: [8, 5] }
  - { name: Birch Wood, kind: wood, points: [[6, 35], [13, 33], [17, 36], [15, 41], [7, 41]] }
  - { name: Toll House, kind: house, at: [23, 36], size: [4, 4] }
  - { name: Dry Gully, kind: gully, points: [[31, 36], [37, 34], [45, 36]], width: 3 }
  - { name: Long Ridge, kind: ridge, points: [[3, 25], [10, 23], [17, 25]], width: 4 }
  - { name: Mill, kind: house, at: [29, 24], size: [4, 4] }
  - { name: Black Wood, kind: wood, points: [[37, 20], [45, 19], [46, 26], [39, 28], [36, 24]] }
  - { name: Goat Gully, kind: gully, points: [[4, 13], [10, 14], [14, 12]], width: 3 }
  - { name: Orchard, kind: copse, at: [20, 17], radius: 2.5 }
  - { name: Watch Ridge, kind: ridge, points: [[33, 13], [39, 11], [44, 12]], width: 3.5 }
  - { name: Vardin, kind: compound, at: [24, 5], size: [10, 6] }

# The first side raids. The second is the roster that the dice pick from, in this order.
sides:
  - name: Raiders
    edge: south
    squads: # `with` starts two squads as one command
      - { name: Squad 1, men: 5, at: [18, 47] }
      - { name: Squad 2, men: 5, with: Squad 1 }
      - { name: Squad 3, men: 5, at: [30, 47] }
      - { name: Squad 4, men: 5, with: Squad 3 }
      - { name: Squad 5, men: 5, at: [24, 47] }
  - name: Defenders
    squads:
      - { name: Enemy A, men: 4 }
      - { name: Enemy B, men: 5 }
      - { name: Enemy C, men: 6 }
      - { name: Enemy D, men: 4 }
      - { name: Enemy E, men: 5 }
      - { name: Enemy F, men: 6 }
      - { name: Enemy G, men: 4 }
      - { name: Enemy H, men: 5 }
      - { name: Enemy I, men: 6 }
      - { name: Enemy J, men: 5 }

objectives:
  - site: Vardin
    prisoners:
      - { name: scientist, count: 6, points: 3 }
      - { name: engineer, count: 6, points: 2 }
      - { name: civilian party, count: 2, points: 1 }

victory: { points: 31 } # of the 32 to be had
limits: { cycles: 15 }

# Any rule value can be changed for this scenario alone; `sandtable rules popup` lists them.
# house_rules:
#   encounter: { present: 50 }
