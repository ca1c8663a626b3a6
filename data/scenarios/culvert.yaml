# Vehicles, hidden devices, rockets, kinds of armour and bayonets, in one small game.
rules: sangin
title: The culvert
briefing: >-
  A mounted patrol must open the road as far as the old checkpoint. The road is mined, and it is watched.
  Whoever has more men at the checkpoint after three rounds scores 120.

table: { width: 36, depth: 48 } # inches; x runs east and y runs south, from the top left

terrain:
  - { name: south road, kind: road, points: [[18, 48], [18, 36]], width: 3 }
  - { name: culvert, kind: road, points: [[18, 36], [18, 27]], width: 3 }
  - { name: approach, kind: road, points: [[18, 27], [18, 21]], width: 3 }
  - { name: north road, kind: road, points: [[18, 21], [18, 0]], width: 3 }
  # Vehicles can cross neither ditches nor walls, and cannot enter orchards.
  - { name: west drain, kind: ditch, points: [[0, 31], [14, 31]], width: 2 }
  - { name: east drain, kind: ditch, points: [[22, 31], [36, 31]], width: 2 }
  - { name: farm, kind: building, at: [11, 40], size: [7, 4] }
  - { name: barn, kind: building, at: [25, 40], size: [7, 4] }
  - { name: farmyard, kind: area, at: [9.5, 35.5], size: [5, 3] }
  - { name: farm wall, kind: high_wall, points: [[6, 33], [15, 33], [15, 35]] }
  - { name: maize, kind: crops, at: [8, 23], size: [12, 8] }
  - { name: orchard, kind: orchard, at: [29, 22], size: [10, 8] }
  - { name: checkpoint, kind: position, at: [13.5, 15], size: [5, 3] }
  - { name: yard wall, kind: wall, points: [[21, 14], [32, 14]] }
  - { name: mill, kind: building, at: [27, 8], size: [6, 5] }
  - { name: store, kind: building, at: [7, 7], size: [6, 4] }

sides:
  - name: Patrol
    edge: south
    briefing: >-
      The cars are quick, but nobody can search the road from them. Your sapper's detector finds most devices
      within 8", and a device that is found can be driven round or made safe.
    transport:
      - { name: Bulldog, kind: armoured_car, at: [12, 45] }
      - { name: Escort, kind: patrol_car, at: [24, 45] }
    figures:
      # The script gives the wheel to the first man who is listed aboard.
      - { name: Driver, body: 15, armour_kind: flak_vest, aboard: Bulldog }
      - { name: Sergeant, experience: veteran, nco: yes, body: 18, armour: yes, melee_weapon: bayonet, aboard: Bulldog }
      - { name: Pointman, experience: veteran, body: 17, armour_kind: heavy_plates, melee_weapon: bayonet, aboard: Bulldog }
      - { name: Rifleman, experience: veteran, body: 18, armour: yes, melee_weapon: bayonet, aboard: Bulldog }
      - { name: Tail, experience: veteran, body: 18, armour: yes, melee_weapon: bayonet, at: [13, 46] }
      - { name: Corporal, nco: yes, body: 14, armour: yes, melee_weapon: bayonet, aboard: Escort }
      - { name: Gunner, experience: veteran, body: 15, weapons: [light_machine_gun], armour: yes, aboard: Escort }
      - { name: Sapper, experience: veteran, body: 19, armour: yes, detector: yes, at: [14, 33.8] }

  - name: Fighters
    edge: north
    insurgents: yes
    briefing: >-
      Hold the checkpoint. The mine and the plate go off by themselves. The lookout sets off the bomb, if he can see
      the place. Three more men will come by pickup.
    transport:
      - { name: Pickup, kind: pickup, at: [18, 1] }
    devices:
      - { name: Mine, kind: mine, in: [culvert] }
      - { name: Plate, kind: pressure_plate, in: [farmyard, maize] }
      - { name: Bomb, kind: roadside_bomb, in: [approach] }
    figures:
      - { name: Commander, nco: yes, body: 17, melee_weapon: knife, armour_kind: helmet, at: [13, 15], stance: kneeling }
      - { name: Rocketeer, body: 16, weapons: [rocket_launcher, assault_rifle], at: [23, 13.5], stance: kneeling }
      - { name: Lookout, body: 14, trigger: yes, at: [25, 10], storey: 1, stance: prone }
      - { name: Sentry, body: 15, melee_weapon: knife, at: [11.5, 15.5], stance: kneeling }
      - { name: Reserve, count: 3, experience: novice, body: 14, aboard: Pickup }

objectives:
  - { site: checkpoint, points: 120 }

options: { mission_change: yes } # the patrol tends its wounded, and may drive them home

events:
  - { at: 2, message: A pickup comes down the road., arrive: [Reserve] }
