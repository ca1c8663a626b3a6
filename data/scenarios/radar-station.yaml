# A demolition raid from the sea, with guards, an alarm and a deadline.
# Lengths are in inches, unless written as 4ft or 15cm. A point is [x, y] from the top left.
rules: popup
title: The radar station
briefing: >
  You have landed on the west shore of Skarra by night. Blow up the radar mast (12 points) and
  its generator (6 points), and get back to the boats: each man brought off the west edge
  is worth 1. The first explosion will rouse the garrison, and the boats will wait only
  seven cycles after it.

table: { width: 5ft, depth: 3ft, theatre: winter }

terrain:
  - { kind: stream, points: [[0, 0], [1.5, 0], [2.5, 12], [1.5, 24], [2, 36], [0, 36]] }
  - { kind: road, points: [[60, 30], [46, 29], [38, 22], [44, 11]], width: 1.5 }
  - { name: Seal Rocks, kind: rocks, points: [[9, 3], [15, 2], [17, 7], [12, 10], [8, 8]] }
  - { name: Boat Shed, kind: house, at: [13, 19], size: [4, 3] }
  - { name: Salt Marsh, kind: marsh, points: [[9, 28], [19, 26], [24, 30], [20, 35], [10, 34]] }
  - { name: Pines, kind: copse, at: [26, 8], radius: 3.5 }
  - { name: Peat Cut, kind: gully, points: [[22, 17], [27, 19], [30, 22]], width: 2.5 }
  - { name: Croft, kind: house, at: [33, 31], size: [4, 3] }
  - { name: Whale Back, kind: ridge, points: [[35, 3], [35, 9], [34, 13]], width: 3 }
  - { name: Generator, kind: house, at: [43, 22], size: [4, 4] }
  - { name: Mast, kind: compound, at: [46, 8], radius: 3.5 }
  - { name: Barracks, kind: house, at: [55, 26], size: [6, 3] }

sides:
  - name: Commandos
    edge: west
    squads:
      - { name: Troop 1, men: 6, at: [3, 14], machine_gun: yes }
      - { name: Troop 2, men: 5, with: Troop 1 }
      - { name: Troop 3, men: 5, at: [3, 22] }
      - { name: Troop 4, men: 4, with: Troop 3 }
      - { name: Troop 5, men: 4, at: [3, 18] } # lands later; see the events
  - name: Garrison
    squads:
      - { name: Mast Guard, men: 5, machine_gun: yes }
      - { name: Patrol A, men: 4 }
      - { name: Patrol B, men: 4 }
      - { name: Patrol C, men: 5 }
      - { name: Patrol D, men: 4 }
      - { name: Reserve E, men: 6 }
      - { name: Reserve F, men: 6 }

objectives:
  - site: Mast
    guards: [Mast Guard] # always there, until beaten
    demolish: { cycles: 2, points: 12 }
  - site: Generator
    demolish: { cycles: 1, points: 6 }

victory: { points: 32, per_man_home: 1 }
limits: { cycles: 18 }

# An event happens `at` a cycle, or `after` so many cycles from the first time that something does.
events:
  - { at: 3, arrive: [Troop 5], message: The last boat is ashore. }
  - when: demolished
    message: The explosion has roused the barracks. The boats will wait seven more cycles.
    arrive: [Reserve E, Reserve F]
  - { when: demolished, after: 8, deadline: yes, message: The boats have gone. }

# The garrison is asleep, so it seldom gets the first shot.
house_rules:
  encounter: { enemy_first: 20 }
