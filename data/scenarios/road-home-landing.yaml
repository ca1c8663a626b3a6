# The last game of the story that begins with `road-home`.
rules: sangin
title: The threshing floor
briefing: >-
  The threshing floor is the only flat ground for miles, and everyone in the valley knows it. Two
  pathfinders have walked in to meet what is left of the patrol. Marking the floor with smoke scores
  60, and whoever has more men on it when the helicopter comes scores 100.

table: { width: 30, depth: 30 }

terrain:
  - { name: lane, kind: road, points: [[0, 23], [10, 22], [19, 25], [30, 24]], width: 1.5 }
  - { name: threshing floor, kind: area, at: [15, 15], radius: 3 }
  - { name: west kerb, kind: wall, points: [[12, 11], [10.5, 13], [10.5, 17]] }
  - { name: east kerb, kind: wall, points: [[18, 19], [19.5, 17], [19.5, 13]] }
  - { name: granary, kind: building, at: [5.5, 12], size: [3, 6], storeys: 2 }
  - { name: cart shed, kind: building, at: [6, 17.5], size: [3, 5] }
  - { name: farm, kind: building, at: [24.5, 13], size: [3.5, 6] }
  - { name: byre, kind: building, at: [24, 18.5], size: [3, 5] }
  - { name: wheat, kind: crops, at: [13, 5], size: [13, 7] }
  - { name: almond trees, kind: orchard, at: [13, 27], size: [10, 4] }
  - { name: water channel, kind: ditch, at: [22, 6], size: [1.5, 7] }

sides:
  - name: Patrol
    edge: west
    figures:
      - { name: Sergeant Okoro, nco: yes, body: 16, armour: yes, at: [3, 15] }
      - { name: Lindqvist, body: 14, armour: yes, at: [3, 12] }
      - { name: Baptiste, body: 13, armour: yes, skills: { first_aid: 70 }, at: [3, 13.5] }
      - { name: Young Novak, experience: novice, body: 18, armour: yes, at: [3, 16.5] }
      - { name: Corporal Amadi, experience: veteran, body: 15, at: [3, 18] }
      - { name: Sapper Weiss, body: 14, at: [1.5, 13] }
      - { name: Pathfinder Ruiz, body: 17, at: [1.5, 17] }
      - { name: Pathfinder Chen, body: 14, at: [1.5, 15] }
  - name: Valley fighters
    edge: east
    insurgents: yes
    briefing: The valley has lost enough sons. Bring Farid, Zaher's nephew, home alive if he is still with you.
    figures:
      - { name: Commander Zaher, experience: veteran, nco: yes, body: 16, at: [27.2, 15] }
      - { name: Farid, body: 18, at: [27.2, 13.5] }
      - { name: Old Mansur, experience: veteran, body: 13, weapons: [light_machine_gun], at: [27.2, 16.5] }
      - { name: Idris, experience: veteran, body: 17, at: [27.2, 12] }
      - { name: Bashir, body: 15, at: [27.2, 18] }
      - { name: Wali, experience: veteran, body: 14, at: [28.7, 15] }

tasks:
  - { name: light the smoke, where: threshing floor, by: Patrol, chance: 75, points: 60 }

objectives:
  - { site: threshing floor, points: 100 }
  - { kind: protect, piece: Farid, points: 40, secret: yes }

events:
  - { at: 2, message: "Far down the valley, there is the beat of a rotor." }
  - { when: finishes, message: Orange smoke leans across the wheat. }

limits: { rounds: 2 }

next:
  - if_won_by: Patrol
    if_survived: Sergeant Okoro
    say: >-
      Okoro counts them aboard, and then counts again, though he knows the number. Below them, people
      are already coming out to see to the wheat.
  - if_won_by: Patrol
    say: >-
      The helicopter lifts with room to spare. Nobody takes the seat by the door, which was always
      the sergeant's.
  - if_survived: Commander Zaher
    say: >-
      The helicopter circles twice and turns away. Zaher sends an old man over with a white cloth and
      a can of water. Those who are left go home in the spring, in an exchange.
  - say: >-
      The helicopter circles twice and turns away. The valley has held its ground, though Zaher is not
      there to see it. Those of the patrol who are left go home in the spring, in an exchange.
