# The game printed in the free sampler of Skirmish Sangin, by Colin Phillips and Craig Watterson.
# The forces are theirs. The exact places, and the points for the tower, are ours.
rules: sangin
title: Sniper patrol
briefing: >-
  A patrol of four paratroopers has halted at a dry stone wall. Beyond a poppy field and an
  orchard stands a compound, and somewhere in it is a sniper.

table: { width: 48, depth: 48 } # inches; x runs east and y runs south, from the top left

terrain:
  - { name: stone wall, kind: wall, points: [[0, 42], [48, 42]] }
  - { name: poppy field, kind: crops, at: [16, 32], size: [24, 12] }
  - { name: orchard, kind: orchard, at: [37, 24], size: [14, 12] }
  - { name: field wall, kind: wall, points: [[6, 24], [20, 24]] }
  - { name: compound wall, kind: wall, points: [[22, 17], [12, 17], [12, 4], [34, 4], [34, 17], [25, 17]] }
  # Storey 0 is the ground, so a building of 3 storeys has a floor two up, and its roof is storey 3.
  - { name: tower, kind: building, at: [27, 9], size: [6, 6], storeys: 3 }
  - { name: house, kind: building, at: [17, 10], size: [6, 6] }

sides:
  - name: Paratroopers
    edge: south
    budget: 315 # `check` warns if the side costs more
    briefing: Flush out the sniper, and bring your casualties home.
    figures:
      - name: Sergeant Fearon
        experience: veteran
        nco: yes
        body: 16
        armour: yes
        equipment: 10 # points, on top of what the man costs
        at: [24, 42.5]
        stance: kneeling
      - name: Watterson
        body: 14
        skills: { first_aid: 40 } # any skill may be set outright
        armour: yes
        equipment: 10
        at: [12, 42.5]
        stance: kneeling
      - name: Richards
        body: 12
        weapons: [assault_rifle, grenade_launcher]
        armour: yes
        equipment: 20
        at: [28, 42.5]
        stance: kneeling
      - name: McGarry
        body: 20
        weapons: [light_machine_gun]
        armour: yes
        equipment: 20
        at: [36, 42.5]
        stance: kneeling

  - name: Insurgents
    edge: north
    budget: 210
    insurgents: yes # mission change never applies to them
    briefing: Keep the patrol out of the tower.
    figures:
      - name: Atash
        experience: veteran
        sniper: yes
        body: 17
        weapons: [sniper_rifle]
        equipment: 10
        at: [27, 11.5]
        storey: 2
      - { name: Abdul Bari, body: 13, at: [23, 6] }
      - { name: Masem, experience: novice, body: 20, at: [44, 17], stance: kneeling }

# Whichever side has more men at the tower when the game ends scores for it.
objectives:
  - { site: tower, points: 50 }

options: { mission_change: yes }
