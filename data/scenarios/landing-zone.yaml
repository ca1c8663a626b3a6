# A landing by helicopter, with artillery and aircraft on call. The place is invented.
rules: vietnam
title: Landing zone Heron
briefing: >
  An airmobile platoon lands in a clearing, to take the camp on Ba Lang ridge within eighteen turns.
  The camp's garrison is somewhere in the trees, and more are on their way.

table: { width: 60, depth: 48 } # inches, at 5 m to the inch; x runs east and y runs south

terrain:
  - { name: deep jungle, kind: jungle, points: [[0, 0], [60, 0], [60, 8], [40, 6], [18, 7], [0, 14]] }
  - { name: west trees, kind: plantation, at: [9, 24], size: [12, 14] }
  - { name: east trees, kind: plantation, at: [51, 20], size: [12, 16] }
  - { name: elephant grass, kind: tall_grass, at: [30, 27], size: [20, 6] }
  - { name: ridge scrub, kind: scrub, at: [30, 13], size: [20, 10] }
  - { name: camp, kind: village, at: [30, 10], size: [8, 5] }
  - { name: clearing, kind: open, at: [30, 38], radius: 6 }

sides:
  - name: Air cavalry
    army: american
    edge: south
    briefing: >
      Call for aircraft at once, as they take about ten turns. A barrage is 10" by 15", and may fall
      wide, so keep well clear of it.
    units:
      - { name: Slick 1, badge: S1, vehicle: troop_helicopter, radio: yes, at: [24, 48] }
      - { name: Slick 2, badge: S2, vehicle: troop_helicopter, radio: yes, at: [30, 48] }
      - { name: Slick 3, badge: S3, vehicle: troop_helicopter, radio: yes, at: [36, 48] }
      - { name: Gunship, badge: G, vehicle: gunship, radio: yes, at: [44, 48] }
      - { name: Platoon HQ, badge: H, men: 3, role: headquarters, leader: senior, veteran: yes, radio: yes, aboard: Slick 1 }
      - { name: Observer, badge: O, men: 2, role: observer, type: elite, radio: yes, aboard: Slick 1 }
      - { name: Squad 1, men: 8, with: [light_machine_gun], radio: yes, aboard: Slick 2 }
      - { name: Squad 2, men: 8, with: [grenade_launcher], radio: yes, aboard: Slick 3 }
    markers:
      - { name: Heron, kind: collection_point, at: [30, 38] }
    support: { artillery: 2, heavy: yes, air: 1 }

  - name: Garrison
    army: nva
    edge: north
    briefing: A helicopter is easiest to hit as it lands or hovers.
    units:
      - { name: Camp HQ, badge: Q, men: 3, role: headquarters, leader: senior, messenger: yes, in: [deep jungle] }
      - { name: Section A, men: 6, with: [light_machine_gun], in: [west trees, east trees] }
      - { name: Section B, men: 6, with: [rpg], in: [ridge scrub] }
      - { name: Gun crew, badge: M, men: 3, with: [heavy_machine_gun], set_up: yes, in: [east trees, west trees] }
      - { name: Relief, badge: R, men: 6, type: conscript, in: [camp] }
    markers:
      - { name: mortar target, kind: target, at: [30, 30] }
    support: { artillery: 1 }

objectives:
  - { site: camp, points: 15, held_by: Garrison }

events:
  - { at: 8, arrive: [Relief], message: Your relief has come into camp., tell: Garrison }

limits: { turns: 18 }
options: { victory_points: yes }
