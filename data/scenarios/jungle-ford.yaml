# A cannon, an ambush and two exceptional characters. The Governor's column has dragged a gun up to
# the Oro ford, and the river people are waiting for it.
rules: jungle
title: The gun at the ford
briefing: >
  The Column must have four figures on the far bank, and more than the Oro have, when turn 10 ends.
  Either side loses if it breaks.

# Lengths are inches, from the north-west corner. Whatever is not listed is scrub.
table: { width: 36, depth: 24 }
terrain:
  - { kind: open, name: the meadow, at: [17, 12], size: [34, 10] }
  - { kind: thick_jungle, name: north thicket, points: [[12, 0], [27, 0], [26, 6], [20, 6.5], [14, 5]] }
  - { kind: thick_jungle, name: south thicket, points: [[13, 24], [15, 19], [21, 17.5], [26, 18], [27, 24]] }
  - { kind: stream, name: the Oro, width: 1.5, points: [[29, 0], [28, 8], [28, 16], [29, 24]] }
  - { kind: trail, name: the ford, width: 2.5, points: [[20, 13], [24, 12.5], [28, 12], [36, 12]] }
  - { kind: open, name: the far bank, at: [32.5, 12], size: [5, 8] }

sides:
  - name: Column
    edge: west
    briefing: >
      Round shot reaches across the table, and goes through everyone in its way. Keep canister for
      a charge. Ambushers who lie still are found only from 3" away.
    broken_at: 60 # percent of its strength
    characters:
      - { name: Halloran, at: [5, 11], weapon: rifle, shooting_die: 12, melee_die: 6, counts: 2 }
    groups:
      - { name: Gunners, at: [6, 9], figures: 3, formation: file, weapon: cannon }
      - { name: Rifles, at: [6, 13], figures: 6, formation: file, weapon: poor_rifle }
  - name: Oro
    edge: east
    local: yes
    briefing: Lie still, and you see them before they see you. Do not stand in file before the gun.
    broken_at: 50
    characters:
      - { name: Sefu, at: [23, 20], facing: north, hand: sword, shield: yes, melee_die: 12 }
      - { name: Ama, at: [25.3, 5], facing: west, weapon: bow, mastered: yes }
    groups:
      - { name: Hunters, at: [21, 5.3], facing: south, figures: 5, weapon: matchlock }
      - { name: Spears, at: [22, 18.8], facing: north, figures: 6, hand: spear, shield: yes }
      - { name: Wardens, at: [33, 12], figures: 4, formation: file, weapon: bow } # see `events`
    traps:
      - { name: Pit, kind: stake_pit, at: [22, 12.7] }

objectives:
  - { task: hold, place: the far bank, side: Column, figures: 4 }

events:
  - { at: 2, arrive: [Wardens], message: The wardens of the ford come running. }

limits: { turns: 10 }
options:
  hidden: yes # figures that start in thick jungle are not shown to the enemy
