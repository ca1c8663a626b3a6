rules: popup
table: { width: 28, depth: 26 }
terrain:
  - { name: wreck, kind: wood, at: [8, 15], radius: 3 }
  - { name: crossroads, kind: road, points: [[20, 18], [24, 18]], width: 1.5 }
  - { name: Lock-up, kind: compound, at: [16, 6], size: [7, 5] }
sides:
  - name: Raiders
    edge: south
    squads:
      - { name: Squad 1, men: 5, at: [6, 25] }
      - { name: Squad 2, men: 5, at: [19, 25] }
      - { name: Squad 3, men: 3, at: [25, 25] }
  - name: Defenders
    squads: [{ name: Enemy A, men: 3 }, { name: Enemy B, men: 4 }, { name: Enemy C, men: 3 }]
tasks:
  - { name: carry the pilot out, where: wreck, chance: 60, carry_to: crossroads, points: 3 }
objectives:
  - { site: Lock-up, guards: [Enemy A], prisoners: [{ name: agent, count: 2 }] }
  - { kind: leave, side: Raiders, edge: east, points: 1 }
  - { kind: destroy, piece: Enemy A, points: 1 }
events:
  - { at: d4+2, message: Night falls., set: { rules.movement.move: 7 } }
  - { when: enters, where: wreck, chance: 50, message: The alarm is raised., arrive: [Enemy C] }
  - { when: loses, by: Raiders, count: 2, remove: [Squad 3] }
  - { at: 2, every: 3, one_of: [{ message: Nothing stirs. }, { remove: [Enemy B] }] }
victory: { points: 5 }
limits: { cycles: 10 }
