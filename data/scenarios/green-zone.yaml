# Forty men a side, with a player for each group if you have the company.
rules: sangin
title: The green zone
briefing: >-
  Two strong forces meet among the fields and canals, and fight for the mill, the bazaar and the
  farm that lie between them.

table: { width: 72, depth: 48 } # inches; x runs east and y runs south, from the top left

terrain:
  - { name: lane, kind: road, points: [[36, 0], [36, 48]], width: 2 }
  - { name: west pond, kind: water, at: [24, 24], size: [4, 6] }
  - { name: east pond, kind: water, at: [48, 24], size: [4, 6] }
  - { name: mill, kind: building, at: [12, 24], size: [6, 6], storeys: 2 }
  - { name: bazaar, kind: building, at: [36, 24], size: [10, 5] }
  - { name: farm, kind: building, at: [60, 24], size: [6, 6], storeys: 2 }
  - { name: north wood, kind: wood, at: [24, 13], size: [12, 7] }
  - { name: south wood, kind: wood, at: [48, 35], size: [12, 7] }
  - { name: north orchard, kind: orchard, at: [60, 12], size: [16, 8] }
  - { name: south orchard, kind: orchard, at: [12, 36], size: [16, 8] }
  - { name: north maize, kind: crops, at: [44, 13], size: [12, 8] }
  - { name: south maize, kind: crops, at: [28, 35], size: [12, 8] }
  - { name: south barn, kind: building, at: [46, 39.6], size: [7, 2] }
  - { name: north barn, kind: building, at: [26, 8.4], size: [7, 2] }
  - { name: mill wall, kind: wall, points: [[3, 15], [16, 15]] }
  - { name: farm wall, kind: wall, points: [[69, 33], [56, 33]] }
  - { name: northwest wall, kind: wall, points: [[3, 7], [33, 7]] }
  - { name: northeast wall, kind: wall, points: [[39, 7], [69, 7]] }
  - { name: southwest wall, kind: wall, points: [[3, 41], [33, 41]] }
  - { name: southeast wall, kind: wall, points: [[39, 41], [69, 41]] }

sides:
  - name: Platoon
    edge: south
    support:
      - { name: mortars, kind: mortar }
    figures:
      # `player` says who moves a figure when several people share a side.
      - { name: Lieutenant, player: Centre, experience: veteran, nco: yes, body: 16, radio: yes, armour: yes, at: [40, 41.5] }
      - { name: Alpha leader, player: Left, nco: yes, body: 15, armour: yes, at: [18, 41.5] }
      - { name: Alpha gunner, player: Left, body: 17, weapons: [light_machine_gun], armour: yes, at: [5, 41.5] }
      - { name: Alpha, player: Left, count: 11, body: 14, armour: yes, at: [12, 44] }
      - { name: Bravo leader, player: Centre, nco: yes, body: 15, armour: yes, at: [43, 41.5] }
      - { name: Bravo grenadier, player: Centre, body: 20, weapons: [assault_rifle, grenade_launcher], armour: yes, at: [46, 41.5] }
      - { name: Bravo, player: Centre, count: 11, body: 18, armour: yes, at: [30, 44] }
      - { name: Charlie leader, player: Right, nco: yes, body: 15, armour: yes, at: [53, 41.5] }
      - { name: Charlie gunner, player: Right, body: 14, weapons: [light_machine_gun], armour: yes, at: [67, 41.5] }
      - { name: Charlie, player: Right, count: 11, body: 15, armour: yes, at: [60, 44] }

  - name: Militia
    edge: north
    insurgents: yes
    support:
      - { name: ridge gun, kind: machine_gun, missions: 2 }
    figures:
      - { name: Commander, experience: veteran, nco: yes, body: 17, radio: yes, at: [32, 6.5] }
      - { name: Sharpshooter, experience: veteran, sniper: yes, body: 17, weapons: [sniper_rifle], at: [29, 6.5] }
      - { name: West leader, experience: veteran, nco: yes, body: 16, at: [19, 6.5] }
      - { name: West gunner, body: 14, weapons: [light_machine_gun], at: [5, 6.5] }
      - { name: West, experience: veteran, count: 11, body: 15, at: [12, 4] }
      - { name: Lane gunner, body: 19, weapons: [light_machine_gun], at: [26, 6.5] }
      - { name: Lane, experience: veteran, count: 11, body: 18, at: [42, 4] }
      - { name: East leader, experience: veteran, nco: yes, body: 16, at: [54, 6.5] }
      - { name: East gunner, body: 17, weapons: [light_machine_gun], at: [67, 6.5] }
      - { name: East, experience: veteran, count: 11, body: 14, at: [60, 4] }

objectives:
  - { site: mill, points: 150 }
  - { site: bazaar, points: 200 }
  - { site: farm, points: 150 }
