# A district at war. The country, its places and all its people are invented.
# Copy this file for your own club's campaign; docs/club-campaign.md tells how to run one.
rules: campaign
title: The district of Kessa Vale
briefing: >
  A company has been sent to Kessa Vale, where guerrillas are gaining the people's trust. It wins by
  pressing them until their alertness reaches 200. If civilian reaction reaches 100, the district is
  in revolt. After twelve months it is a draw.

table: { width: 48, depth: 36 } # the district's map, which is only to look at

terrain:
  - { name: Oru Forest, kind: jungle, points: [[0, 0], [22, 0], [19, 8], [11, 13], [0, 15]] }
  - { name: Teeth Hills, kind: hills, points: [[30, 0], [48, 0], [48, 15], [39, 12], [32, 6]] }
  - { name: Low Fields, kind: farmland, points: [[3, 25], [14, 27], [30, 29], [29, 35], [3, 35]] }
  - { name: Kessa River, kind: river, points: [[26, 0], [27, 9], [33, 19], [36, 28], [35, 36]], width: 1 }
  - { name: Vale Road, kind: road, points: [[0, 20], [9, 20], [22, 19], [41, 24], [48, 24]], width: 0.7 }
  - { name: Kessa, kind: town, at: [22, 19], size: [6, 4] }
  - { name: Dunmar, kind: village, at: [9, 20], size: [3, 2.5] }
  - { name: Sella, kind: village, at: [41, 24], size: [3, 2.5] }
  - { name: Camp Heron, kind: base, at: [24, 11], radius: 2 }

settlements: # an incident picks one by its people
  - { site: Kessa, people: 5600, mayor: Mayor Aldane }
  - { site: Dunmar, people: 2300, mayor: Headman Ruve }
  - { site: Sella, people: 1900, mayor: Headwoman Teyo }

projects: # each point takes ten days of one unit's work, and lowers civilian reaction by one
  - { name: clinic, site: Kessa, points: 3 }
  - { name: well, site: Dunmar, points: 1 }
  - { name: school, site: Sella, points: 2 }

sides:
  - name: Company
    briefing: >
      While alertness is 0 there is an incident every day, so police Kessa, and hold an election
      early. Patrols and ambushes raise alertness. Send tired units on leave.
    units: # `ability` and `fcr` run from 0 to 4
      - name: First Platoon
        player: Town # each player has a link of his own, and orders only his own units
        at: Kessa
        ability: 2
        fcr: 2
        vehicle: truck # with a searchlight
        officers: [Lieutenant Varo]
        ncos: [Sergeant Ott, Corporal Imry]
        privates: [Aske, Brann, Corvo, Dellin, Eskel, Farro, Gant, Hollis, Ivers]
      - name: Second Platoon
        player: Field
        at: Camp Heron
        ability: 2
        fcr: 3
        officers: [Lieutenant Maddern]
        ncos: [Sergeant Pell, Corporal Sayer]
        privates: [Joss, Kerrin, Lumo, Marsk, Noll, Orrin, Prell, Quane, Rudd]
      - name: Third Platoon
        player: Town
        at: Camp Heron
        ability: 2
        fcr: 2
        officers: [Lieutenant Ostrow]
        ncos: [Sergeant Dace, Corporal Wren]
        privates: [Sarn, Tavi, Ulric, Venn, Wick, Yorath, Zell, Abney, Birk]
      - name: Fourth Platoon
        player: Field
        at: Camp Heron
        ability: 2
        fcr: 2
        officers: [Lieutenant Hesk]
        ncos: [Sergeant Lorne, Corporal Tull]
        privates: [Cade, Dorn, Elwin, Fenn, Gorse, Harl, Innes, Jory, Kest]
      - name: Scouts
        player: Field
        at: Camp Heron
        ability: 3
        fcr: 4
        ncos: [Sergeant Kovan, Corporal Reyl]
        privates: [Lark, Mott, Nash, Oake, Pike, Roan, Stave, Thorn]
      - name: District Guard
        player: Town
        at: Dunmar
        ability: 1
        fcr: 1
        ncos: [Sergeant Umber, Corporal Vell]
        privates: [Arlo, Bede, Crane, Dunn, Emmet, Frey, Garth, Hale]
    replacements: # names for the men who are sent later; after these they are numbered
      [Alder, Beck, Colby, Drew, Ennis, Flint, Grady, Hurst, Irwin, Jarvis, Keene, Lowry, Mercer,
       Niles, Oswin, Penn, Quill, Royce, Selby, Tarn, Usher, Vane, Wyatt, Yates]
  - name: Guerrillas # the dice run them, unless a person takes their seat
    briefing: >
      The tables say what happens, and you choose where, against whom and with which band. Strike
      where the patrols are thin. At each contact, give battle or try to slip away.
    strength: 6d20+200 # thrown in secret

reaction: 55 # civilian reaction on the first day; leave it out to have it thrown
battles: sangin # the rule set, unless you choose another for a battle
