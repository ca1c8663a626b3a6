# A guided first game. docs/scenarios.md tells how to write lessons of your own.
rules: vietnam
title: The hamlet by the paddy
briefing: >
  A few local fighters are somewhere round the hamlet ahead. Find them, keep their heads down, and
  have more men in the hamlet after five turns.

table: { width: 28, depth: 24 } # inches, at 5 m to the inch

terrain:
  - { name: hamlet, kind: village, at: [14, 10], size: [8, 5] }
  - { kind: road, points: [[0, 14], [12, 13.5], [28, 15]], width: 1.5 }
  - { name: paddy, kind: paddy, at: [23.5, 9], size: [7, 7] }
  - { name: tree line, kind: jungle, points: [[0, 19], [12, 18], [28, 19.5], [28, 24], [0, 24]] }
  - { name: north jungle, kind: jungle, points: [[0, 0], [28, 0], [28, 3.5], [9, 4.5], [0, 7]] }

sides:
  - name: Americans
    army: american
    edge: south
    units:
      - { name: Lieutenant, badge: L, men: 3, role: headquarters, leader: senior, radio: yes, at: [14, 21] }
      - { name: Squad 1, men: 7, with: [light_machine_gun], radio: yes, veteran: yes, at: [9, 20] }
      - { name: Squad 2, men: 7, with: [grenade_launcher], radio: yes, at: [19, 20] }
  - name: Local force
    army: vc
    edge: north
    stance: advance
    units:
      - { name: Cell A, men: 4, type: militia, weapon: rifle, at: [10, 2] }
      - { name: Cell B, men: 4, type: militia, weapon: rifle, at: [19, 2] }

objectives:
  - { site: hamlet, points: 5 }

limits: { turns: 5 }

lessons:
  - title: The initiative
    say: >-
      You have won the throw for this turn. Going first lets you strike first; going second lets you
      see what they do.
    until: [first, second]
  - title: Return fire
    say: >-
      You can see the enemy. Fire seldom kills many, but it piles up until a unit is pinned or runs.
      Firing from cover gives away where you are.
    until: [fire]
  - title: Advance
    say: >-
      Each unit attempts one activity in a turn. It must first pass a motivation throw, so it may
      not do as it is told. Send a squad toward the hamlet.
    until: [move]
  - title: Cover the advance
    say: A unit that watches may fire on an enemy in his own turn, as he moves across its front.
    until: [watch]
  - title: Out of sight
    after: hidden
    say: >-
      A unit in cover is hidden until it fires or is spotted. That holds for the enemy too, so ground
      that looks empty may not be.
  - title: Morale
    after: morale
    say: >-
      Fire has told on someone. A unit that is pinned or panicking must reorganize before it can do
      much else, and it helps to have the Lieutenant near.
