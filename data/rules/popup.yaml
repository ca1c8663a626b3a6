# popup: the solo raid, by Wally Simon (PW Review, March 1999).
# !printed marks the designer's figures, and !ruling ours. A mark covers all that stands under it.

turn: !printed
  die: d10
  length: 10

movement:
  move: !printed 10"
  rough: !printed 70
  site_reach: !ruling 3"
  join_reach: !ruling 4"
  fall_back: !ruling 10"

encounter: !printed
  present: 60
  second: 40
  machine_gun: 30
  enemy_first: 30

fire: !printed
  base: 30
  per_man: 5
  machine_gun: 30
  cover: -10

decide:
  die: !printed d10
  tie: !ruling enemy

wound: !printed
  light: 33
  carried: 66
  killed: 100

rescue:
  per_man: !printed 1
  collect_reach: !ruling 3"

cycles: !ruling 20

# The designer names the sites, and says only that some are rough.
terrain: !ruling
  wood: { form: area, look: trees, site: yes, rough: yes }
  copse: { form: area, look: trees, site: yes }
  gully: { form: area, look: hollow, site: yes, rough: yes }
  ridge: { form: area, look: rise, site: yes, rough: yes }
  marsh: { form: area, look: marsh, site: yes, rough: yes }
  rocks: { form: area, look: rocks, site: yes, rough: yes }
  house: { form: area, look: house, site: yes }
  compound: { form: area, look: house, site: yes }
  field: { form: area, look: crops }
  road: { form: area, look: road }
  stream: { form: area, look: water }
  area: { form: area, look: plain }
