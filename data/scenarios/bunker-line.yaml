# An assault on a line of bunkers, with a tank and a carrier. The place is invented.
rules: vietnam
title: The bunkers at Phu Son
briefing: >
  A dug-in company holds the rubber estate at Phu Son, behind wire and a ditch. The task force has
  eighteen turns to clear the estate house.

table: { width: 48, depth: 54 } # inches, at 5 m to the inch; x runs east and y runs south

terrain:
  - { name: rubber, kind: plantation, at: [24, 9], size: [40, 16] }
  - { name: estate house, kind: village, at: [24, 9], size: [7, 5] }
  - { name: bog, kind: swamp, at: [4, 28], size: [8, 14] }
  - { name: east paddy, kind: paddy, at: [34, 36], size: [22, 8] }
  - { name: thorn scrub, kind: scrub, at: [16, 30], size: [12, 6] }
  - { name: creek, kind: stream, points: [[0, 41], [48, 41]], width: 1.5 }
  - { name: approach, kind: road, points: [[21, 54], [21, 40], [24, 20]], width: 2 }
  - { name: wire, kind: wire, points: [[8, 20], [21, 20]] }
  - { name: drain, kind: ditch, points: [[28, 22], [46, 22]] }

sides:
  - name: Task force
    army: american
    edge: south
    briefing: A hit from a heavy weapon may collapse a bunker. Keep the tank's front to the enemy.
    units:
      - { name: Command, badge: H, men: 3, role: headquarters, leader: senior, radio: yes, at: [18, 46] }
      - { name: Squad 1, men: 8, with: [light_machine_gun, law], radio: yes, at: [14, 43] }
      - { name: Squad 2, men: 8, with: [grenade_launcher, law], radio: yes, at: [28, 44] }
      - { name: Squad 3, men: 8, with: [light_machine_gun], radio: yes, at: [23, 52] }
      - { name: Gun team, badge: G, men: 4, with: [tripod_machine_gun], at: [18, 43] }
      - { name: Tank, badge: T, vehicle: tank, radio: yes, at: [40, 47] }
      - { name: Track, badge: K, vehicle: carrier, radio: yes, at: [21, 52] }
    markers:
      - { name: aid post, kind: collection_point, at: [16, 34] }
    support: { artillery: 3, heavy: yes }

  - name: Company
    army: nva
    edge: north
    briefing: Your mortars fire only on the registered target, and take a while to answer.
    units:
      - { name: Company HQ, badge: Q, men: 3, role: headquarters, leader: senior, landline: yes, messenger: yes, occupies: command post }
      - { name: Section A, men: 6, with: [rpg], landline: yes, occupies: west bunker }
      - { name: Section B, men: 4, with: [tripod_machine_gun], set_up: yes, landline: yes, occupies: middle bunker }
      - { name: Section C, men: 5, with: [rpg], veteran: yes, occupies: east trench }
      - { name: Reserve, badge: R, men: 6, type: conscript, with: [rpg], in: [estate house] }
    markers:
      - { name: west bunker, kind: bunker, hidden: yes, at: [13, 16] }
      - { name: middle bunker, kind: bunker, at: [24, 16] }
      - { name: east trench, kind: trench, at: [34, 16] }
      - { name: command post, kind: bunker, hidden: yes, at: [30, 5] }
      - { name: road mine, kind: trap, trap: large_charge, in: [approach] }
      - { name: mortar target, kind: target, in: [thorn scrub] }
    support: { artillery: 1 }

objectives:
  - { site: estate house, points: 20, held_by: Company } # theirs, unless the enemy has more men there

limits: { turns: 18 }
options: { bunker_busting: yes, booby_traps: yes, victory_points: yes }
