# What `sandtable generate hedgerows` draws on; docs/generating.md explains the notation.
# The people and places are invented.
rules: hedgerows
roster_drops: [at, in, facing]

words:
  us: Blue
  them: Grey
  place: [Les Aulnes, La Houssaye, Saint-Ouen, Le Mesnil, Beaupré, La Chênaie, Villiers, Les Saules]
  surname: [Ashby, Brandt, Corley, Dunmore, Fallon, Hewitt, Lasker, Merritt, Okell, Sayer]
  turns: 5|6|7
  scoring: Each squad destroyed scores its cost, and the game lasts $turns turns.
  house: [farm, cider press, mill, chapel, dairy, smithy]
  copse: [spinney, beech wood, alder copse, chestnut wood]

  country:
    - scene: [Every field is a room with earth walls., The banks here are taller than a man.]
      scatter: [$bank, $bank, $bank, $hedge, $orchard]
    - scene: [The apples are small and green., Cattle wander in the orchards.]
      scatter: [$orchard, $orchard, $hedge, $hedge, $bank]
    - scene: [Nobody has cut the wheat., The wheat is high enough to hide in.]
      scatter: [$wheat, $wheat, $wheat, $hedge, $wall]
    - scene: [It has rained for three days., The water meadows are flooded.]
      scatter: [$marsh, $drain, $drain, $hedge, $orchard]

  # Ground
  anywhere: { across: [6, 94], up: [22, 80] }
  bank: { kind: bocage, shape: line, size: [9..15, 1], at: $+anywhere, gap: 2, spare: yes }
  hedge: { kind: hedge, shape: line, size: [8..14, 1], at: $+anywhere, gap: 2, spare: yes }
  wall: { kind: wall, shape: line, size: [7..11, 1], at: $+anywhere, spare: yes }
  drain: { kind: ditch, shape: line, size: [8..12, 1], at: $+anywhere, spare: yes }
  orchard: { kind: orchard, size: [7..10, 5..7], at: $+anywhere, spare: yes }
  wheat: { kind: crops, size: [9..13, 5..7], at: $+anywhere, spare: yes }
  marsh: { kind: marsh, shape: patch, size: [7..10, 5], at: $+anywhere, spare: yes }
  road: { name: road, kind: road, width: 2, through: [{ across: [35, 65], up: 0 }, { across: [40, 60], up: 50 }, { across: [35, 65], up: 100 }] }
  lane: { name: lane, kind: road, width: 2, through: [{ across: 0, up: [40, 60] }, { across: 50, up: [45, 55] }, { across: 100, up: [40, 60] }] }
  woods:
    all:
      - { name: $copse, kind: wood, shape: patch, size: [16|20|26, 7], at: { across: [30, 70], up: 8 } }
      - { name: $copse2, kind: wood, shape: patch, size: [16|20|26, 7], at: { across: [30, 70], up: 92 } }
  our_ground: [[$copse]]
  their_ground: [[$copse2]]

  # Forces
  our_name: [Able, Baker, Charlie, Dog, Easy, Fox, George]
  grade: [{ any: [rifle_squad, rifle_squad, veteran_squad] }]
  squads: 2|3|5
  enemies: 16|24|40
  unseen: ~

dials:
  enemy: { worst: { sum: [$enemies, 14|20|28] }, best: { sum: [$enemies, -10|-14|-22] }, step: 2|2|4, start: $enemies }
  prize: { worst: 4, best: 60|70|90, step: 4, start: 20|24|32 }
roster_dials: { enemy: { worst: 120, best: 2 } }

scenario:
  briefing: $country.scene
  table: { width: 36|48|60, depth: 40|42|48 }
  terrain: [{ muster: 7|11|16, as: [$+country.scatter] }]
  sides:
    - name: $us
      edge: $home
      pieces:
        - roster:
            - { name: Lieutenant $surname, type: headquarters, in: $our_ground }
            - { muster: $squads, as: [{ name: $+our_name, type: $+grade, in: $our_ground }] }
          each: { in: $our_ground }
    - name: $them
      edge: $far
      pieces:
        - { name: Command post, type: headquarters, in: $their_ground, hidden: $unseen }
        - muster: $enemy
          up_to: 8
          as: [{ name: Section $letter, type: rifle_squad, men: $share, in: $their_ground, hidden: $unseen }]
  limits: { turns: $turns }

missions:
  encounter:
    summary: Two platoons make for the same crossroads
    scenario:
      title: { any: [The crossroads at $place, First to the $house, Two patrols] }
      briefing: >-
        $us from the $home and $them from the $far have both been sent to $place. Having more men at
        the $house, $house.where, scores $prize at the end, and at the $house2, $house2.where, 10. $scoring
      terrain:
        - $lane
        - $woods
        - { name: $house, kind: building, size: [5, 4], at: { across: [25, 75], up: [46, 54] } }
        - { name: $house2, kind: building, size: [4, 3], at: { across: [8, 92], up: [42, 58] }, gap: 6 }
      objectives: [{ site: $house, points: $prize }, { site: $house2, points: 10 }]

  assault:
    summary: Clear a hamlet of defenders who are hidden
    words:
      unseen: yes
      enemies: 10|16|26
      turns: 6|7|8
      their_ground: [[$house, $house2, $copse2]]
    scenario:
      title: { any: [The taking of $place, Shutters closed, Nothing moves in $place] }
      briefing: >-
        $them is somewhere in $place. $us scores $prize for having more men at the $house, $house.where,
        at the end. The $house2 is worth 10 to either side, and is $them's unless it is taken. $scoring
      terrain:
        - $road
        - $woods
        - { name: $house, kind: building, size: [6, 4], at: { across: [20, 80], up: [62, 70] } }
        - { name: $house2, kind: building, size: [5, 4], at: { across: [10, 90], up: [66, 76] }, gap: 5 }
      objectives:
        - { site: $house, side: $us, points: $prize }
        - { site: $house2, held_by: $them, points: 10 }

  outpost:
    summary: Hold a strongpoint against a counter-attack
    words:
      enemies: 24|36|56
      turns: 6|7|8
      our_ground: [[$house, garden]]
    scenario:
      title: { any: [Hold until relieved, The $house at $place, They will want it back] }
      briefing: >-
        $us took the $house, $house.where, at dawn, and $them is coming from the $far to have it back.
        It scores $prize for $us if it is still held at the end, and 20 for $them if it is not. $scoring
      terrain:
        - $woods
        - { name: $house, kind: building, size: [6, 5], at: { across: [35, 65], up: [32, 38] } }
        - { name: garden, kind: orchard, size: [9|11|14, 5], at: { beside: $house, right: { any: [-9, 9] }, ahead: -1 } }
      objectives:
        - { site: $house, side: $us, held_by: $us, points: $prize }
        - { site: $house, side: $them, points: 20 }

  breakthrough:
    summary: Get the platoon through a screen, and off the far edge
    words:
      unseen: yes
      enemies: 8|14|24
      turns: 6|7|8
      their_ground: [[$house, orchard]]
    scenario:
      title: { any: [The road to $place, Keep moving, A gap in the line] }
      briefing: >-
        The battalion is waiting beyond $place. $us scores $prize for taking at least one squad off the $far edge.
        $them has had the night to dig in, and scores 10 for having more men at the $house, $house.where, at the end. $scoring
      terrain:
        - $road
        - $woods
        - { name: $house, kind: building, size: [5, 4], at: { across: [15, 40], up: [60, 72] } }
        - { name: orchard, kind: orchard, size: [10, 7], at: { across: [60, 85], up: [60, 72] } }
      objectives:
        - { kind: leave, side: $us, edge: $far, points: $prize }
        - { site: $house, side: $them, held_by: $them, points: 10 }

  demolition:
    summary: Reach a signal post, and blow it up
    words:
      post: [signal post, fuel dump, telephone exchange]
      enemies: 12|20|32
      turns: 6|7|8
    scenario:
      title: { any: [Forty pounds of explosive, The $post at $place, A short fuse] }
      briefing: >-
        $them has left the $post, $post.where, unguarded for an hour, and is on the way back. Setting the
        charges takes two turns of work, and scores $prize for $us. Having more men there at the end scores 12 for $them. $scoring
      terrain:
        - { any: [$road, $lane] }
        - $woods
        - { name: $post, kind: building, size: [5, 4], at: { across: [25, 75], up: [48, 56] } }
      tasks: [{ name: set the charges, where: $post, by: $us, turns: 2, chance: 70, points: $prize }]
      objectives: [{ site: $post, side: $them, points: 12 }]

twists:
  drizzle:
    scenario:
      briefing: Low cloud is coming in from the coast.
      events:
        - { at: d3+1, message: Drizzle closes in. Fire at long range is now at -2., set: { rules.fire.long: -2 } }
  reserve:
    scenario:
      briefing: $them may have a reserve close by.
      sides: [{}, { pieces: [{ name: Reserve, type: green_squad, men: 5|6|8, in: [$copse2] }] }]
      events: [{ at: d3+1, chance: 75, arrive: [Reserve], tell: $them, message: Your reserve has come up. }]
  stragglers:
    scenario:
      briefing: Men of another company have been seen, looking for their own.
      sides: [{ pieces: [{ name: Stragglers, type: green_squad, men: 4|5|6, in: [$copse] }] }]
      events: [{ at: d3+1, arrive: [Stragglers], message: Stragglers come in to join $us. }]
  gun:
    scenario:
      briefing: A machine gun was heard in the night.
      sides: [{}, { pieces: [{ name: Gun team, type: machine_gun, in: $their_ground, hidden: yes }] }]
  maps:
    scenario:
      sides:
        - briefing: The enemy's command post has the maps of this sector. Destroying it is worth 8 more, and they do not know it.
      objectives: [{ kind: destroy, side: $us, piece: Command post, points: 8, secret: yes }]
