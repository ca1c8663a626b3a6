# A guided first game. docs/scenarios.md tells how to write lessons of your own.
rules: jungle
title: The cattle thieves
briefing: >
  Your patrol has caught up with the men who drove off the town's herd. Shake them with your rifles,
  and then send in the spears.

table: { width: 26, depth: 20 } # whatever is not listed is scrub
terrain:
  - { kind: open, name: the water meadow, at: [13, 10], size: [18, 12] }
  - { kind: thick_jungle, name: north thicket, at: [8, 1.8], size: [12, 3.6] }
  - { kind: thick_jungle, name: south thicket, at: [19, 18.2], size: [12, 3.6] }
  - { kind: rocks, name: grey rocks, at: [19, 2.5], radius: 1.8 }

sides:
  - name: Patrol
    edge: west
    local: yes
    broken_at: 50
    characters:
      - { name: Ilun, at: [5, 10], weapon: pistol, hand: sword }
    groups:
      - { name: Wardens, at: [7, 7], figures: 4, weapon: poor_rifle }
      - { name: Herders, at: [7, 13], hand: spear, shield: yes }
  - name: Thieves
    edge: east
    local: yes
    broken_at: 50
    characters:
      - { name: Keda, at: [24, 10], hand: club }
    groups:
      - { name: Drovers, at: [23, 7], hand: club }
      - { name: Runners, at: [23, 13], hand: spear, shield: yes }

home: Patrol
limits: { turns: 6 }
options: { measuring: yes }

lessons:
  - title: Open fire
    say: >-
      Each turn both sides throw for action points, and whoever has more left acts next. Spend some
      on a volley. A group that is shot at is marked as under fire, and is hard to get moving.
    until: [shoot]
  - title: Load
    say: A rifle that has fired is empty. Loading costs points too, so keep some in hand.
    until: [load]
  - title: Charge
    say: >-
      Spears decide things. A charge that reaches the enemy is fought out when both sides have spent
      their points. One that falls short leaves you in the open.
    until: [charge]
  - title: Close the range
    say: >-
      A group may move again and again while the points last, and rough ground costs more. Keep Ilun
      near your groups, since they do little without a leader.
    until: [move]
  - title: Ending your turn
    say: When nothing is worth the points, pass. They are not saved for the next turn.
    until: [pass]
  - title: The breaking point
    after: casualty
    say: >-
      Losses are counted as each turn ends. Nobody fights to the last man: a side that has lost too
      large a share breaks, and the game is over.
