# A raid against an enemy who stays where he wins. The valley is narrow, so a site that is lost on
# the way up must be fought for again, or gone round.
rules: popup
title: The mountain pass
briefing: >
  Two pilots and four of their crew are locked in the customs house at the head of the pass. Bring
  back 8 points' worth of them to the south edge. This enemy does not fade away: a squad that beats
  you holds its ground, in plain view, until you beat it.

table: { width: 2ft, depth: 4ft, theatre: winter }

terrain:
  - { kind: road, points: [[12, 48], [11, 36], [14, 24], [12, 6]], width: 1.5 }
  - { name: Sawmill, kind: house, at: [6, 35], size: [4, 3] }
  - { name: Larches, kind: wood, at: [18, 33], radius: 3.5 }
  - { name: Scree, kind: rocks, points: [[1, 18], [6, 17], [8, 21], [6, 25], [1, 24]] }
  - { name: Chapel, kind: house, at: [17.5, 19], size: [3, 4] }
  - { name: Customs House, kind: compound, at: [12, 6], size: [7, 5] }

sides:
  - name: Rescuers
    edge: south
    squads:
      - { name: Squad 1, men: 5, at: [9, 46], machine_gun: yes }
      - { name: Squad 2, men: 4, with: Squad 1 }
      - { name: Squad 3, men: 5, at: [15, 46] }
  - name: Frontier Guard
    squads:
      - { name: Post A, men: 6 }
      - { name: Post B, men: 5 }
      - { name: Post C, men: 5 }
      - { name: Post D, men: 6 }
      - { name: Post E, men: 4 }
      - { name: Post F, men: 5 }

objectives:
  - site: Customs House
    prisoners:
      - { name: pilot, count: 2, points: 3 }
      - { name: airman, count: 4, points: 1 }

victory: { points: 8 }
limits: { cycles: 12 }
options:
  enemy: stays
