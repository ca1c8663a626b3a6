# With its three fellows, this puts every kind of event, task and objective through the common suite.
rules: sangin
table: { width: 24, depth: 24 }
terrain:
  - { name: well, kind: rocks, at: [12, 14], radius: 1 }
  - { name: crops, kind: crops, at: [6, 5], size: [8, 5] }
  - { name: orchard, kind: crops, at: [18, 19], size: [8, 5] }
sides:
  - name: Blue
    edge: south
    figures:
      - { name: Ames, body: 12, at: [17, 20] }
      - { name: Bell, body: 11, at: [19, 20] }
  - name: Red
    edge: north
    figures:
      - { name: Omar, body: 12, at: [5, 4], stance: prone }
      - { name: Zaman, body: 10, at: [7, 4], stance: prone }
      - { name: Patrol, body: 10, at: [20, 1] }
tasks:
  - { name: search the well, where: well, by: Blue, chance: 60, points: 20, carry_to: orchard }
  - { name: dig up the rifles, where: crops, by: Red, turns: 2, points: 20 }
objectives:
  - { kind: leave, side: Blue, edge: east, points: 10, secret: yes }
  - { kind: destroy, side: Red, site: well, points: 15, secret: yes }
  - { kind: capture, piece: Omar, points: 10 }
  - { kind: protect, piece: Omar, points: 25 }
events:
  - { at: d2, message: Dusk falls., set: { rules.characters.spotting: 60 } }
  - { at: 1, every: 1, chance: 35, message: A dog barks., reveal: [Bell] }
  - { when: enters, where: well, count: 2, message: The rope creaks., tell: Red }
  - { when: loses, by: Red, remove: [Zaman] }
  - { at: 2, one_of: [{ message: Nothing stirs. }, { weight: 2, arrive: [Patrol] }] }
limits: { rounds: 2 }
