# An ambush on a winding trail. A survey party has crossed the Amaru hills without leave, and is
# hurrying to its boats. The hill people mean to stop it, and start hidden in the jungle.
rules: jungle
title: Ambush on the river trail
briefing: >
  The Company's survey party must get eight figures to the landing by the end of turn 16. The Anavi,
  whose country this is, win by stopping it. Either side loses if it breaks.

# Lengths are inches, from the north-west corner. Whatever is not listed is scrub, and later
# features lie on top of earlier ones.
table: { width: 48, depth: 30 }
terrain:
  - kind: thick_jungle
    name: north jungle
    points: [[10, 0], [44, 0], [42, 7], [36, 11], [31, 9], [26, 5.5], [20, 6.5], [15, 10], [11, 8]]
  - kind: thick_jungle
    name: south jungle
    points: [[9, 30], [11, 23], [17, 20], [22, 16], [27, 16.5], [32, 22], [38, 23], [41, 30]]
  - { kind: rocks, name: grey rocks, at: [5, 8], radius: 2 }
  - { kind: open, name: the landing, at: [45, 17], size: [6, 8] }
  # A trail is a line with a width. `move ... trail` follows its middle.
  - kind: trail
    name: river trail
    width: 2.5
    points: [[0, 18], [9, 17], [15, 15], [21, 11], [27, 11], [33, 16], [39, 18], [48, 17]]

sides:
  - name: Company
    edge: west
    briefing: The trail is quick, and the jungle is not. Keep a character near every group.
    broken_at: 50 # percent of its strength
    characters:
      - { name: Marlin, at: [11.5, 16.2], weapon: rifle, hand: machete, counts: 2 }
      - { name: Quill, at: [5.2, 16.6], weapon: shotgun }
      - { name: Oster, at: [5.2, 18.3], weapon: pistol, hand: sword }
    groups:
      - { name: Vanguard, at: [8.3, 17.1], figures: 5, formation: file, weapon: rifle }
      - { name: Escort, at: [2.5, 17.1], figures: 5, formation: file, weapon: poor_rifle }
      - name: Porters
        at: [2.5, 18.3]
        figures: 4
        formation: file
        encumbered: yes
        counts: 0.5 # for morale
  - name: Anavi
    local: yes
    briefing: Lie still, or move deep in the jungle, until you can arrive. Surprise checks the enemy.
    broken_at: 40
    characters:
      - { name: Tanu, at: [26, 22], facing: north, hand: spear, shield: yes, counts: 2 }
      - { name: Isha, at: [33, 3], facing: south, weapon: bow, mastered: yes }
    groups:
      - { name: Herons, at: [24, 20], facing: north, hand: spear, shield: yes }
      - { name: Leopards, at: [30, 25], facing: north, hand: spear, shield: yes }
      - { name: Kites, at: [35, 6], facing: south, hand: spear }
      - { name: Bowmen, at: [28, 2.5], facing: south, figures: 5, weapon: bow }

objectives:
  - { task: reach, place: the landing, side: Company, figures: 8 }

events:
  - { when: shot, by: Company, message: "Birds burst from the canopy, and drums answer upriver." }

limits: { turns: 16 }
options:
  hidden: yes # figures that start in thick jungle are not shown to the enemy
