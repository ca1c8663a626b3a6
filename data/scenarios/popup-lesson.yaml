# A guided first game. docs/scenarios.md tells how to write lessons of your own.
rules: popup
title: The lock-up
briefing: >
  Three agents are held in a lock-up just over the border. Slip in with three squads, and bring at
  least two of them home off the south edge.

table: { width: 28, depth: 26 }

terrain:
  - { kind: road, points: [[17, 26], [16, 16], [14, 7]], width: 1.5 }
  - { kind: field, at: [23, 21], size: [7, 5] }
  - { name: Alder Wood, kind: wood, points: [[4, 14], [10, 12], [14, 15], [12, 19], [5, 19]] }
  - { name: Crow Ridge, kind: ridge, points: [[19, 12], [23, 10], [26, 11]], width: 3 }
  - { name: Lock-up, kind: compound, at: [14, 5], size: [7, 5] }

sides:
  - name: Raiders
    edge: south
    squads:
      - { name: Squad 1, men: 5, at: [10, 25] }
      - { name: Squad 2, men: 5, at: [13, 25] }
      - { name: Squad 3, men: 5, at: [19, 25] }
  - name: Defenders
    squads:
      - { name: Enemy A, men: 3 }
      - { name: Enemy B, men: 4 }
      - { name: Enemy C, men: 3 }
      - { name: Enemy D, men: 4 }

objectives:
  - site: Lock-up
    prisoners:
      - { name: agent, count: 3, points: 1 }

victory: { points: 2 }
limits: { cycles: 10 }

lessons:
  - title: Stronger together
    say: >-
      Two squads may join as one command, before anyone moves. They then move and fight together,
      and win far more of their firefights.
    until: [join]
  - title: Move out
    say: >-
      Each command moves once in a cycle. The Lock-up is to the north. Any wood, ridge or building
      that you enter may hold the enemy, who appears by the dice.
    until: [move]
  - title: Free the prisoners
    say: You are inside. Take the agents with you; each one needs a fit man to escort him.
    until: [take]
  - title: A firefight
    after: encounter
    say: >-
      The two sides trade fire, and the loser gives way. If you win, the enemy fades, and the place
      is yours. If you lose, you fall back and may try again.
  - title: Casualties
    after: casualty
    say: >-
      A man who is hit is out until the turn ends, a few cycles on. Only then do you learn whether
      he is dead, must be carried, or can fight again.
  - title: Now get home
    after: take
    say: Prisoners score only once they are off the south edge. Head for home before time runs out.
    until: [move]
