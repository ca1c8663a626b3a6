# The graves are not unguarded. The dead are slow, but more of them rise, so the robbers must be quick.
rules: barrows
title: The barrow field
briefing: >-
  Robbers have opened the graves of three kings, and the kings' guards have woken. Treasure scores in
  full once it is carried off a side's own edge, and half if it is only held after seven turns. Each
  enemy who falls scores its cost.

table: { width: 36, depth: 36 }

terrain:
  - { name: great barrow, kind: barrow, at: [18, 12], size: [9, 5] }
  - { name: west barrow, kind: barrow, at: [6, 13], radius: 2.5 }
  - { name: east barrow, kind: barrow, at: [30, 13], radius: 2.5 }
  - { name: ring, kind: stones, at: [18, 23], radius: 2.5 }
  - { name: mire, kind: marsh, at: [27, 24], size: [6, 4] }
  - { name: thorns, kind: wood, at: [8, 25], size: [7, 5] }
  - { name: old dyke, kind: wall, points: [[12, 29], [24, 29]] }

prizes:
  - { name: gold mask, at: [18, 17], points: 30 }
  - { name: amber cup, at: [6, 18] }
  - { name: bronze shield, at: [30, 18] }

sides:
  - name: Robbers
    edge: south
    pieces:
      - { name: Hild, type: chieftain, at: [18, 34] }
      - { name: Osric, type: wizard, at: [20, 35] }
      - { name: Garth, type: warrior, at: [15, 34] }
      - { name: Edda, type: archer, at: [24, 34] }
      - { name: Mouse, type: thief, at: [7, 34] }
      - { name: Finch, type: thief, at: [30, 34] }
  - name: The dead
    edge: north
    pieces:
      - { name: Barrow king, type: chieftain, move: 5, at: [18, 3] }
      - { name: Seer, type: wizard, at: [14, 2] }
      - { name: West wight, type: wight, at: [6, 4] }
      - { name: East wight, type: wight, at: [30, 4] }
      - { name: Late wight, type: wight, at: [22, 8] }

events:
  - { at: 3, message: The turf heaves on the great barrow., arrive: [Late wight] }
