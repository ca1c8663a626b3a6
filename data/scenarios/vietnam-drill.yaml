# A small, even game for learning the rules. Each half of the table is the other turned about.
# A unit must be motivated before it acts, and one in cover is hidden until it fires or is spotted.
rules: vietnam
title: The crossroads hamlet
briefing: >
  Two patrols make for an empty hamlet. Each enemy casualty scores 1, and having more men at the
  hamlet after eight turns scores 5.

table: { width: 36, depth: 36 } # inches, at 5 m to the inch; x runs east and y runs south

terrain:
  - { kind: road, points: [[0, 18], [36, 18]], width: 1.5 }
  - { name: hamlet, kind: village, at: [18, 18], size: [8, 5] }
  - { name: south grass, kind: tall_grass, at: [9, 28], size: [12, 6] }
  - { name: north grass, kind: tall_grass, at: [27, 8], size: [12, 6] }
  - { name: south grove, kind: plantation, at: [28, 27], radius: 4 }
  - { name: north grove, kind: plantation, at: [8, 9], radius: 4 }

sides:
  - name: Americans
    army: american
    edge: south
    units: # regulars with assault rifles and a junior leader, unless you say otherwise
      - { name: Lieutenant, badge: L, men: 3, role: headquarters, leader: senior, radio: yes, at: [11, 30] }
      - { name: Squad 1, men: 6, with: [light_machine_gun], radio: yes, at: [6, 30] }
      - { name: Squad 2, men: 6, with: [grenade_launcher], radio: yes, at: [28, 30] }
  - name: NVA
    army: nva
    edge: north
    stance: advance # how the script plays them
    units:
      - { name: Commander, badge: C, men: 3, role: headquarters, leader: senior, radio: yes, at: [25, 6] }
      - { name: Section A, men: 6, with: [light_machine_gun], radio: yes, at: [30, 6] }
      - { name: Section B, men: 6, with: [grenade_launcher], radio: yes, at: [8, 6] }

objectives:
  - { site: hamlet, points: 5 }

limits: { turns: 8 }
