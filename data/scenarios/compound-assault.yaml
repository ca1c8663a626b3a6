# A section with off-table support against a walled compound, twelve men a side.
rules: sangin
title: Compound assault
briefing: >-
  A reinforced section must take the main house of a walled compound within three rounds. The
  defenders are hidden until they are spotted.

table: { width: 48, depth: 48 } # inches; x runs east and y runs south, from the top left

terrain:
  - { name: track, kind: road, points: [[24, 48], [24, 20]], width: 2 }
  - { name: ditch, kind: ditch, points: [[2, 41], [21, 41]], width: 2 }
  - { name: south wall, kind: wall, points: [[27, 41], [46, 41]] }
  - { name: maize, kind: crops, at: [12, 31], size: [16, 10] }
  - { name: orchard, kind: orchard, at: [38, 29], size: [12, 10] }
  - { name: shed, kind: building, at: [28, 31], size: [4, 4] }
  - { name: gatehouse, kind: building, at: [41, 38.8], size: [7, 3.6] }
  - { name: truck, kind: vehicle, at: [24, 45], size: [2, 4] }
  # A high wall cannot be seen over or crossed. The front of the compound is a low one.
  - { name: back wall, kind: high_wall, points: [[12, 13], [12, 4], [36, 4], [36, 13]] }
  - { name: west wall, kind: wall, points: [[12, 13], [12, 20], [22.5, 20]] }
  - { name: east wall, kind: wall, points: [[36, 13], [36, 20], [25.5, 20]] }
  - { name: main house, kind: building, at: [24, 11], size: [8, 6], storeys: 2 }
  - { name: store, kind: building, at: [15.5, 9], size: [4, 6] }
  - { name: trench, kind: position, at: [42, 16], size: [5, 2] }

sides:
  - name: Section
    edge: south
    budget: 1000
    briefing: Find them, pin them and close in. The two men with radios can call for support.
    vehicles: [truck] # a man who runs out of ammunition can get more here
    support:
      - { name: mortars, kind: mortar, missions: 2 }
      - { name: marksman, kind: sniper, missions: 2 }
    figures:
      - { name: Sergeant, experience: veteran, nco: yes, body: 16, armour: yes, radio: yes, at: [19, 41] }
      - { name: Observer, experience: veteran, body: 15, skills: { observer: 70 }, armour: yes, radio: yes, at: [29, 41.5] }
      - { name: Corporal, nco: yes, body: 20, armour: yes, at: [41, 41.5] }
      - { name: Gunner, body: 17, weapons: [light_machine_gun], armour: yes, equipment: 20, at: [15, 41] }
      - { name: Grenadier, body: 14, weapons: [assault_rifle, grenade_launcher], armour: yes, equipment: 15, at: [32, 41.5] }
      # `count` makes several men alike, in cover near a point.
      - { name: Alpha, count: 4, body: 16, experience: veteran, weapons: [assault_rifle, hand_grenade], armour: yes, stance: kneeling, at: [8, 41] }
      - { name: Bravo, count: 3, body: 15, weapons: [assault_rifle, hand_grenade], armour: yes, stance: kneeling, at: [37, 42] }

  - name: Defenders
    edge: north
    budget: 1000
    insurgents: yes
    briefing: Hold the main house. Two more men will join you once the shooting has gone on a while.
    figures:
      - { name: Commander, experience: veteran, nco: yes, body: 17, at: [22, 13.5], storey: 1 }
      - name: Sharpshooter
        experience: veteran
        sniper: yes
        body: 16
        weapons: [sniper_rifle]
        stance: kneeling
        at: [26, 13.5]
        storey: 1
        elsewhere: [{ at: [15.5, 11.5] }, { at: [41, 16] }] # one of his three places is drawn in secret
      - { name: Trench gun, body: 18, weapons: [light_machine_gun], at: [43, 16], stance: kneeling }
      - { name: Lookout, body: 15, at: [24, 13.5], storey: 2, stance: prone }
      - { name: West, count: 3, body: 16, experience: novice, weapons: [assault_rifle, hand_grenade], at: [17, 19], stance: kneeling }
      - { name: East, count: 3, body: 14, experience: novice, weapons: [assault_rifle, hand_grenade], at: [31, 19], stance: kneeling }
      - { name: Reserve, count: 2, at: [40, 2] } # with no `body`, each rolls

objectives:
  - { site: main house, points: 150 }

events:
  - { when: fired, after: 1, arrive: [Reserve], message: Your reserve has come up., tell: Defenders }

options: { mission_change: yes }
