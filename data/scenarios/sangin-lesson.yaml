# A guided first game. docs/scenarios.md tells how to write lessons of your own.
rules: sangin
title: The well at dusk
briefing: >-
  Three fighters are holding the only well for miles. You have three men, and one round of
  daylight in which to take it.

table: { width: 24, depth: 22 }

terrain:
  - { name: the well, kind: rocks, at: [12, 10], radius: 1.2 }
  - { name: cart track, kind: road, points: [[0, 13], [10, 12.5], [24, 14]], width: 1.5 }
  - { name: low wall, kind: wall, points: [[4, 17], [14, 17]] }
  - { name: orchard, kind: orchard, at: [20, 18], size: [6, 5] }
  - { name: farmhouse, kind: building, at: [5, 5], size: [5, 4] }
  - { name: maize, kind: crops, at: [20, 4], size: [6, 5] }

sides:
  - name: Patrol
    edge: south
    figures:
      - { name: Corporal, experience: veteran, nco: yes, body: 18, armour: yes, at: [11, 17.5] }
      - { name: Gunner, body: 15, weapons: [light_machine_gun], armour: yes, at: [7, 17.5] }
      - { name: Scout, body: 17, weapons: [assault_rifle, hand_grenade], armour: yes, at: [19, 17] }
  - name: Militia
    edge: north
    figures:
      - { name: Sentry, body: 14, stance: kneeling, at: [12, 9.5] }
      - { name: Farmhand, experience: novice, body: 12, at: [2, 2] }
      - { name: Lookout, body: 15, at: [19, 5] }

objectives:
  - { site: the well, points: 40 }

limits: { rounds: 1 }
options: { hidden: no }

lessons:
  - title: See him first
    say: >-
      Your men act one at a time, the fittest first, with three action points (AP) each. Nobody can
      shoot at a man whom he has not spotted. Spend a point on spotting one.
    until: [spot]
  - title: Take the shot
    say: >-
      You have him. A shot costs one point, and its true odds are shown before you throw. Even a
      miss gives him a morale marker, which may pin him.
    until: [shoot]
  - title: Get down
    say: A kneeling or prone man is harder to spot and to hit. It is a good use for a last point.
    until: [kneel, prone]
  - title: Go for the well
    say: >-
      Whoever has more men at the well when the round ends scores 40. Running covers the most
      ground, but spoils a man's aim until he stops.
    until: [run, walk]
  - title: Wounds
    after: wound
    say: >-
      A hit throws for damage, less any armour. A wounded man does everything worse, and one who is
      put out of the fight scores his cost for the other side.
  - title: Pinned
    after: pinned
    say: >-
      A man with morale markers must test before he acts, and this one failed. Keep firing at an
      enemy, and he may never get to fire back.
