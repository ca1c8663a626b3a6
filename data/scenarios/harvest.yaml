# A short campaign for two sides. The villages and their people are invented.
rules: campaign
title: The harvest at Merrow
briefing: >
  Three sections must see three villages through the month of the harvest.
  They win if the guerrillas' alertness reaches 25. If civilian reaction reaches 100, the villages
  revolt.

table: { width: 36, depth: 26 }

terrain:
  - { name: Reed Woods, kind: jungle, points: [[0, 0], [15, 0], [12, 6], [5, 9], [0, 10]] }
  - { name: Barley Flats, kind: farmland, points: [[9, 19], [26, 20], [27, 25], [8, 25]] }
  - { name: Mill Road, kind: road, points: [[0, 16], [6, 15], [18, 13], [30, 15], [36, 14]], width: 0.7 }
  - { name: Merrow, kind: village, at: [18, 13], size: [3.5, 2.5] }
  - { name: Ashby, kind: village, at: [6, 15], size: [3, 2.5] }
  - { name: Tollen, kind: village, at: [30, 15], size: [3, 2.5] }
  - { name: Post Wren, kind: base, at: [26, 5], radius: 1.8 }

settlements:
  - { site: Merrow, people: 900, mayor: Headwoman Sarre }
  - { site: Ashby, people: 500, mayor: Headman Dole }
  - { site: Tollen, people: 400, mayor: Headman Pryor }

sides:
  - name: Garrison
    briefing: >
      A village needs 5 patrol points to stop an attack. Patrols raise alertness, so you cannot
      spare a section for every village. An election buys time.
    units:
      - name: Lorry Section
        at: Merrow
        ability: 2
        fcr: 2
        vehicle: truck
        ncos: [Sergeant Hale]
        privates: [Ames, Birch, Coll, Dray, Ebdon]
      - name: Foot Section
        at: Ashby
        ability: 2
        fcr: 2
        ncos: [Sergeant Marr, Corporal Finch]
        privates: [Gale, Holt, Ince, Jago, Kemp, Lisle, Munro, Nye]
      - name: Trackers
        at: Post Wren
        ability: 3
        fcr: 4
        ncos: [Sergeant Orde]
        privates: [Pask, Quin, Rook, Sands, Tully]
  - name: Guerrillas
    briefing: >
      The tables say what happens, and you choose where, against whom and with which band. You may
      not strike the same village twice running. Every man that you lose raises alertness.
    strength: 2d10+40

reaction: 72
battles: sangin
limits: { months: 1 }
options: { commander: yes, miniatures: 5 }
house_rules:
  alertness:
    limits: { pacified: 25 }
    incidents: [{ up_to: 24, incident: 1 }] # one every day
  patrol: { table: { booby_trap: 83, sniper: 85, arms_cache: 88 } } # more caches and contacts
