# A small, even game for learning the rules. Each half of the table is the other turned about. Gang
# up in a fight, and see that whoever has the treasure gets home.
rules: barrows
title: The king's howe
briefing: >-
  Two bands reach an old grave at dusk. Treasure scores in full once it is carried off your own edge,
  and half if it is only held after five turns. Each enemy who falls scores its cost.

table: { width: 26, depth: 34 }

terrain:
  - { name: west stones, kind: stones, at: [8, 19], radius: 1.5 }
  - { name: east stones, kind: stones, at: [18, 15], radius: 1.5 }
  - { name: south thicket, kind: wood, at: [19, 25], size: [6, 4] }
  - { name: north thicket, kind: wood, at: [7, 9], size: [6, 4] }
  - { name: south dyke, kind: wall, points: [[4, 25], [10, 25]] }
  - { name: north dyke, kind: wall, points: [[22, 9], [16, 9]] }

prizes:
  - { name: crown, at: [13, 17], points: 30 }
  - { name: torc, at: [3, 17] }
  - { name: horn, at: [23, 17] }

sides:
  - name: Ravens
    edge: south
    pieces:
      - { name: Astrid, type: warrior, at: [13, 33] }
      - { name: Bran, type: archer, at: [8, 33] }
      - { name: Corvin, type: wizard, at: [18, 33] }
  - name: Wolves
    edge: north
    pieces:
      - { name: Ulf, type: warrior, at: [13, 1] }
      - { name: Vigdis, type: archer, at: [18, 1] }
      - { name: Wenna, type: wizard, at: [8, 1] }

limits: { turns: 5 }
