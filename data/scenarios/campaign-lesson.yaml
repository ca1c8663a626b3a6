# A guided first game. The valley and its people are invented.
rules: campaign
title: A month in Orla Valley
briefing: >
  Three platoons have one month to get the upper hand in a quiet valley, without turning its people
  against them.

table: { width: 36, depth: 26 }

terrain:
  - { name: Tarn Forest, kind: jungle, points: [[0, 0], [17, 0], [14, 7], [7, 11], [0, 12]] }
  - { name: Grey Hills, kind: hills, points: [[24, 0], [36, 0], [36, 12], [29, 9], [25, 5]] }
  - { name: Long Fields, kind: farmland, points: [[2, 19], [12, 21], [22, 22], [21, 25], [2, 25]] }
  - { name: Valley Road, kind: road, points: [[0, 15], [15, 14], [30, 19], [36, 19]], width: 0.7 }
  - { name: Orla, kind: town, at: [15, 14], size: [5, 3.5] }
  - { name: Fenwick, kind: village, at: [30, 19], size: [3, 2.5] }
  - { name: Camp Ibis, kind: base, at: [20, 7], radius: 1.8 }

settlements:
  - { site: Orla, people: 2000, mayor: Mayor Tessaly }
  - { site: Fenwick, people: 600, mayor: Headman Corl }

projects:
  - { name: well, site: Fenwick, points: 1 }

sides:
  - name: Company
    units:
      - name: First Platoon
        at: Orla
        ability: 2
        fcr: 2
        vehicle: truck
        officers: [Lieutenant Varo]
        ncos: [Sergeant Ott]
        privates: [Aske, Brann, Corvo, Dellin, Eskel, Farro, Gant, Hollis]
      - name: Scouts
        at: Camp Ibis
        ability: 3
        fcr: 4
        ncos: [Sergeant Kovan, Corporal Reyl]
        privates: [Lark, Mott, Nash, Oake, Pike, Roan, Stave, Thorn]
      - name: Second Platoon
        at: Camp Ibis
        ability: 3
        fcr: 3
        officers: [Lieutenant Maddern]
        ncos: [Sergeant Pell]
        privates: [Joss, Kerrin, Lumo, Marsk, Noll, Orrin, Prell, Quane]
  - name: Guerrillas
    strength: 2d10+60

reaction: 50
battles: sangin
limits: { months: 1 }
house_rules:
  alertness: { limits: { pacified: 20 } } # a whole campaign goes to 200

lessons:
  - title: Hold the town
    say: >-
      Each unit keeps its order until you change it. Have First Platoon police Orla, which stops the
      incidents that turn people against you.
    until: [police]
    unit: First Platoon
  - title: Go and find them
    say: >-
      Alertness measures how hard the guerrillas are pressed, and it rises as they lose men and
      stores. Pick the Scouts, and send them to patrol the forest or the hills.
    until: [patrol]
    unit: Scouts
  - title: Let the days go by
    say: >-
      Advance, and the days pass until something needs you. A dispatch then tells why each track
      moved.
    until: [advance]
  - title: Contact
    say: >-
      Your men have met the enemy. Let the computer fight it out, play it yourself on this screen,
      or fight it on your own table and report the result.
    until: [fight, report, decline]
  - title: Act on what you hear
    after: finding
    say: Word of the guerrillas goes stale in days. A unit that lays ambushes follows up each finding.
    until: [ambush]
    unit: Second Platoon
  - title: The cost
    after: casualty
    say: >-
      Each man has a name, and the wounded are away for days. Units tire too, and then fight badly.
      Rest mends them, and leave is quicker.
