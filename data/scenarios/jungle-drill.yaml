# A small, even game for learning the rules: two patrols meet in a border dispute.
# Each has a leader, riflemen and spearmen, and the ground is the same from either end.
rules: jungle
title: The boundary stone
briefing: >
  The towns of Orrun and Tavesh both claim the grazing round the boundary stone, and each has sent
  a patrol to say so. Break the other patrol, or have lost the smaller share when the light goes.

# Lengths are inches, from the north-west corner. Whatever is not listed is scrub.
table: { width: 36, depth: 24 }
terrain:
  - { kind: open, name: the grazing, at: [18, 12], size: [10, 12] }
  - { kind: thick_jungle, name: north thicket, at: [14, 3.5], size: [8, 5] }
  - { kind: thick_jungle, name: south thicket, at: [22, 20.5], size: [8, 5] }
  - { kind: rocks, name: west rocks, at: [10, 17], radius: 2 }
  - { kind: rocks, name: east rocks, at: [26, 7], radius: 2 }

sides:
  - name: Orrun
    edge: west
    local: yes # locals pay less to move in scrub and jungle
    broken_at: 40 # percent; the rule book's 25 makes a very short game with so few figures
    characters:
      - { name: Ilun, at: [2, 12], weapon: pistol, hand: sword }
    groups: # six figures each, unless `figures` says otherwise
      - { name: Wardens, at: [3, 17], figures: 4, weapon: poor_rifle }
      - { name: Herders, at: [3, 7], hand: spear, shield: yes }
  - name: Tavesh
    edge: east
    local: yes
    broken_at: 40
    characters:
      - { name: Keda, at: [34, 12], weapon: pistol, hand: sword }
    groups:
      - { name: Rangers, at: [33, 7], figures: 4, weapon: poor_rifle }
      - { name: Drovers, at: [33, 17], hand: spear, shield: yes }

home: Tavesh # wins ties for who acts next
limits: { turns: 12 }
options:
  measuring: yes # choices show ranges and true odds; leave this out to charge by eye
