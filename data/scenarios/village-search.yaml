# A platoon searches a village for supplies, against hidden cells. The place is invented.
rules: vietnam
title: The search of Tan Loi
briefing: >
  Rice, medicine and ammunition are hidden somewhere in the three hamlets of Tan Loi, where people are still
  living. The platoon has twenty turns to find them. The local force means to make it costly.

table: { width: 48, depth: 48 } # inches, at 5 m to the inch; x runs east and y runs south

terrain:
  - { name: west paddy, kind: paddy, at: [10, 36], size: [16, 8] }
  - { name: west dyke, kind: dyke, points: [[2, 32], [18, 32]] }
  - { name: long grass, kind: tall_grass, at: [38, 37], size: [14, 7] }
  - { name: north jungle, kind: jungle, points: [[0, 0], [48, 0], [48, 9], [34, 7], [14, 8], [0, 12]] }
  - { name: tree line, kind: plantation, at: [24, 45], size: [26, 6] }
  - { name: east grove, kind: plantation, at: [42, 19], size: [9, 12] }
  - { name: west scrub, kind: scrub, at: [5, 21], size: [8, 12] }
  - { name: brook, kind: stream, points: [[28, 30], [36, 31], [48, 29]], width: 1.5 }
  - { name: cart track, kind: road, points: [[24, 48], [24, 30], [23, 20]], width: 2 }
  - { name: west hamlet, kind: village, at: [14, 23], radius: 4 }
  - { name: east hamlet, kind: village, at: [32, 23], radius: 4 }
  - { name: temple hamlet, kind: village, at: [23, 14], radius: 4 }

sides:
  - name: Platoon
    army: american
    edge: south
    briefing: >
      Search each hamlet, and ask the villagers. Bring your casualties out, and harm no civilians.
    units:
      - { name: Platoon HQ, badge: H, men: 4, role: headquarters, leader: senior, radio: yes, at: [21, 46] }
      - { name: Squad 1, men: 8, with: [light_machine_gun, grenade_launcher], radio: yes, at: [15, 44] }
      - { name: Squad 2, men: 8, with: [light_machine_gun], radio: yes, silenced_pistol: yes, veteran: yes, at: [27, 43] }
      - { name: Squad 3, men: 8, with: [light_machine_gun], radio: yes, at: [34, 44] }
      - { name: Dustoff, badge: D, vehicle: air_ambulance, at: [44, 47] }
    markers:
      - { name: aid post, kind: collection_point, at: [21, 34] }

  - name: Local force
    army: vc
    edge: north
    briefing: >
      Wait until they are close, then break off. Hide your dead. Before the game, you may move
      anything that starts `in` a feature.
    units: # one with `in` starts somewhere in one of those features, differently in each game
      - { name: Cadre, badge: C, men: 3, role: headquarters, leader: senior, messenger: yes, in: [north jungle] }
      - { name: Group A, men: 6, with: [light_machine_gun], in: [west scrub, west hamlet] }
      - { name: Group B, men: 6, type: conscript, with: [rpg], in: [east grove, east hamlet] }
      - { name: Militia, badge: M, men: 6, type: militia, weapon: rifle, in: [temple hamlet] }
      - { name: Marksman, badge: S, men: 1, role: sniper, weapon: sniper_rifle, in: [east grove, west scrub] }
    markers:
      - { name: rice store, kind: cache, in: [west hamlet, east hamlet, temple hamlet] }
      - { name: arms pit, kind: cache, in: [west hamlet, east hamlet, temple hamlet] }
      - { name: medicine chest, kind: cache, in: [west hamlet, east hamlet, temple hamlet] }
      - { name: tunnel mouth, kind: bunker, hidden: yes, in: [temple hamlet] }
      - { name: stake pit, kind: trap, trap: stakes, in: [long grass, west hamlet] }
      - { name: bow trap, kind: trap, trap: crossbow, in: [east hamlet, west dyke] }
      - { name: tripwire, kind: trap, trap: small_charge, in: [cart track] }
      - { name: buried shell, kind: trap, trap: medium_charge, in: [temple hamlet, east hamlet] }
      - { name: farmers, kind: civilians, people: 4, in: [west hamlet] }
      - { name: weavers, kind: civilians, people: 3, in: [east hamlet] }
      - { name: yellow dog, kind: dog, in: [west hamlet, east hamlet] }

objectives:
  - { site: temple hamlet, points: 15 }

events:
  - { at: 8, arrive: [Dustoff], message: An air ambulance is on call., tell: Platoon }

limits: { turns: 20 }
options: { search: yes, snipers: yes, booby_traps: yes, civilians: yes, dogs: yes, silenced_pistols: yes, victory_points: yes }
