# A stand by regulars against a massed charge. A column of the Republic has been caught on the open
# plain of the Sarn, and the Sarn's regiments are drawn up in the cane at its edge.
rules: jungle
title: The stand at Kettle Hill
briefing: >
  The Sarn must have six figures on Kettle Hill, and more than the Republic has, when turn 10 ends.
  Either side loses if it breaks.

# Lengths are inches, from the north-west corner.
table: { width: 48, depth: 36, ground: open }
terrain:
  - { kind: scrub, name: thorn scrub, points: [[4, 16], [16, 14], [18, 20], [8, 24]] }
  - { kind: crops, name: long grass, at: [26, 19], size: [26, 5] }
  - { kind: thick_jungle, name: the cane brake, at: [24, 28], size: [36, 9] }
  - { kind: rocks, name: the boulders, at: [40, 12], radius: 2.5 }
  - { kind: hill, name: Kettle Hill, at: [24, 6], size: [22, 8] } # those on it are above

sides:
  - name: Republic
    edge: north
    briefing: Your men ignore fire that hurts nobody, but follow only their NCOs and officers.
    broken_at: 35 # percent of its strength
    characters:
      - { name: Captain Verrin, at: [24, 6], weapon: pistol, hand: sword, officer: yes, counts: 2 }
    groups: # the first figure of each is its NCO
      - name: First Section
        at: [19, 8]
        figures: 8
        weapon: rifle
        regulars: yes
        nco: Sergeant Tolm
        training: trained
        steady: yes
      - name: Second Section
        at: [29, 8]
        figures: 8
        weapon: rifle
        regulars: yes
        nco: Corporal Yare
        steady: yes
  - name: Sarn
    edge: south
    local: yes
    briefing: >
      Gather with each leader, for nothing, and his band's first Move is 6" so long as all head the
      same way.
    broken_at: 65
    characters:
      - { name: Mavu, at: [13, 27.2], hand: spear, shield: yes }
      - { name: Koro, at: [24, 27.2], hand: spear, shield: yes }
      - { name: Jenze, at: [35, 27.2], hand: spear, shield: yes }
    groups:
      - { name: Buffalo, at: [13, 26], figures: 8, hand: spear, shield: yes }
      - { name: Eagles, at: [24, 26], figures: 8, hand: spear, shield: yes }
      - { name: Otters, at: [35, 26], figures: 8, hand: spear, shield: yes }
      - { name: Throwers, at: [24, 30], figures: 6, weapon: spear, shield: yes }

objectives:
  - { task: hold, place: Kettle Hill, side: Sarn, figures: 6 }

limits: { turns: 10 }
options:
  regulars: yes
  massed_charge: yes
