rules: jungle
table: { width: 24, depth: 24 }
terrain:
  - { name: shrine, kind: rocks, at: [12, 14], radius: 1.5 }
  - { name: thicket, kind: thick_jungle, at: [6, 5], size: [9, 6] }
sides:
  - name: Blue
    edge: south
    broken_at: 60
    characters: [{ name: Ilun, at: [15, 20], weapon: pistol }]
    groups: [{ name: Wardens, at: [18, 20], figures: 3, weapon: poor_rifle }]
  - name: Red
    edge: north
    local: yes
    broken_at: 60
    characters: [{ name: Keda, at: [5, 3], hand: sword }]
    groups:
      - { name: Rangers, at: [6, 5], figures: 3, weapon: poor_rifle }
      - { name: Drovers, at: [18, 2], figures: 2, hand: spear }
tasks:
  - { name: copy the carving, where: shrine, by: Blue, turns: 2, chance: 60, points: 3 }
  - { name: dig up the rifles, where: thicket, by: Red, turns: 2, points: 2 }
objectives:
  - { kind: leave, side: Blue, edge: east, points: 1, each: yes, secret: yes }
  - { kind: capture, side: Red, site: shrine, points: 2, secret: yes }
  - { kind: survive, side: Red, points: 1 }
events:
  - { at: d3+1, message: The rain sets in., set: { rules.movement.group: 4 } }
  - { at: 2, every: 2, chance: 35, message: Birds fly up., reveal: [Rangers] }
  - { when: enters, where: shrine, by: Blue, message: A drum begins. }
  - { when: loses, piece: Keda, remove: [Rangers 2, Drovers] }
  - { at: 2, every: 1, one_of: [{ message: Nothing stirs. }, { arrive: [Drovers] }] }
limits: { turns: 5 }
options: { hidden: yes }
