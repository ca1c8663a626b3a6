rules: vietnam
table: { width: 24, depth: 24 }
terrain:
  - { name: hamlet, kind: village, at: [12, 14], size: [5, 4] }
  - { name: grove, kind: plantation, at: [6, 5], radius: 4 }
sides:
  - name: Blue
    army: american
    edge: south
    units:
      - { name: Squad 1, men: 4, names: [Hale], at: [12, 21] }
      - { name: Squad 2, men: 4, at: [19, 21] }
  - name: Red
    army: nva
    edge: north
    units:
      - { name: Section A, men: 4, at: [6, 5] }
      - { name: Section B, men: 3, at: [18, 1] }
tasks:
  - { name: question the headman, where: hamlet, by: Blue, chance: 60, points: 4 }
  - { name: dig up the rifles, where: grove, by: Red, turns: 2, points: 4 }
objectives:
  - { kind: leave, side: Blue, edge: east, points: 3, secret: yes }
  - { kind: reach, side: Red, site: hamlet, points: 3, secret: yes }
  - { kind: destroy, piece: Hale, points: 2 }
events:
  - { at: d3+1, message: Dusk falls., set: { rules.spotting.needed: 6 } }
  - { at: 2, every: 2, chance: 35, message: A dog barks., reveal: [Section A] }
  - { when: finishes, task: question the headman, message: He points north., tell: Blue }
  - { when: loses, by: Red, count: 3, remove: [Section B] }
  - { at: 2, one_of: [{ message: Nothing stirs. }, { weight: 2, arrive: [Section B] }] }
limits: { turns: 4 }
