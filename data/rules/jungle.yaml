# jungle: irregulars in close country, from an unsigned free rule set.
# !printed marks the designer's figures, and !ruling ours. A mark covers all that stands under it.

figures: !printed
  base: 20mm
  chain: 2"
  contact: 1"

leadership:
  reach: !printed 9"
  advance: !printed 4"
  threat: !ruling 8"

action_points: !printed
  dice: 3d6
  keep: 2
  checked: 2d6

costs:
  shoot: !printed 2
  load: !printed 2
  gather: !printed 2
  rally: !printed 2
  dare: !printed 2
  least_charge: !ruling 2

movement:
  character: !printed 6"
  group: !printed 4"
  encumbered: !printed 1"
  per_point: !printed 1"
  most_points: !printed 2
  charge: !printed 2"
  charge_with: !ruling 4"
  toward: !ruling 0.5"

gather: !printed 2d6

ladder: !printed [4, 6, 8, 10, 12]

shooting:
  character: !printed 8
  extra: !ruling 6
  against_character: !printed 2
  pressing: !ruling 2"
  magazine: !printed 2
  just_left: !ruling 1
  # The sizes are printed, but not which die each one steps.
  target_steps: !ruling
    light_cover: 1
    hard_cover: 2
    through_own: 1
    under_fire: 1
  shooter_steps: !ruling
    bunched: 1
    past_friends: -1
    shielded: -1
  bunch: !printed
    bases: 3
    gap: 2"
  file:
    die: !printed d6
    tops: !printed [3, 5, 6]
    breadth: !ruling 1"

band_bonus: !printed
  expedition_rifle: 2"
  expedition_other: 1"
  mastered: 1"
  nco: 2"
  trained: 1"
  best: 2"

weapons:
  pistol: !printed { band: 2", handy: yes }
  spear: !printed { band: 3", handy: yes, stopped_by_shields: yes }
  bow: !printed { band: 4", stopped_by_shields: yes }
  matchlock: !printed { band: 4", loading: slow }
  muzzle_loader: !printed { band: !ruling 5", loading: slow }
  poor_rifle: !printed { band: 5", rifle: yes }
  rifle: !printed { band: 6", rifle: yes }
  magazine_rifle: !printed { band: 6", rifle: yes, loading: magazine }
  shotgun: !printed { limits: [5", 9", 12", 14", 15"], ignores_light_cover: yes }
  machine_gun: !printed { band: !ruling 6", loading: never, ignores_light_cover: yes }
  canister: !printed { band: !ruling 4", loading: slow, ignores_light_cover: yes }
  cannon: !ruling { band: 12", loading: !printed slow, ignores_light_cover: yes, crewed: yes }

# The text names cannon only as slow loaders. A cannon's own bands are those of its round shot.
cannon: !ruling
  crew: 2
  round_shot: { die: 10, breadth: 0.5", carry: 12" }
  canister: { weapon: canister, shots: 6, within: 12" }

melee:
  character: !printed 8
  extra: !printed 6
  steps: !printed
    armed: 1
    obstacle: 1
    facing_shield: -1
    below: -1
    unarmed: -1
    flanked: -1
  front: !ruling 60
  push_back: !ruling 1"
  shift: !printed 2"

morale: !printed
  checked_over: 10
  broken_at: 25

massed_charge:
  move: !printed 6"
  groups: !ruling 2
  characters: !ruling 2

traps: !ruling
  reach: 1"
  kinds:
    stake_pit: { die: 8 }
    spring_gun: { die: 12 }

hidden: !ruling
  found_within: 3"

turns: !ruling 20

ground: !printed scrub

# The published table of costs is lost. `locals` and `others` are what a Move costs each people.
# A `cover_rank` of 1 is light cover, and 2 is hard. Figures can hide in whatever has `see_through`.
terrain: !ruling
  trail: { look: road, locals: 1, others: 1 }
  open: { look: plain, locals: 2, others: 2 }
  scrub: { look: scrub, locals: 2, others: 3 }
  thick_jungle: { look: trees, locals: 2, others: 4, cover_rank: 1, see_through: 2" }
  rocks: { look: rocks, locals: 3, others: 3, cover_rank: 2, height: 0 }
  crops: { look: crops, locals: 2, others: 2, cover_rank: 1, height: 0 }
  stream: { look: water, locals: 3, others: 4 }
  river: { look: water, impassable: yes }
  hill: { form: hill, look: rise, locals: 2, others: 3 }
  hut: { form: building, look: house, locals: 2, others: 2, cover_rank: 2 }
  palisade: { form: wall, look: fence, locals: 4, others: 4, cover_rank: 2 }
  wall: { form: wall, look: wall, locals: 3, others: 3, cover_rank: 2 }
  thorn_fence: { form: wall, look: fence, locals: 3, others: 4, cover_rank: 1 }
  gate: { form: door, look: opening, locals: 1, others: 1 }
  window: { form: window, look: opening, locals: 3, others: 3, cover_rank: 2 }
  dugout: { look: hollow, locals: 2, others: 2, cover_rank: 2, height: 0 }
