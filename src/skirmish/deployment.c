#include "skirmish/deployment.h"

#include "skirmish/questions.h"

Point side_start(const Game *game, int side, int index, int count) {
    const SidePlan *plan = game->sides[side].plan;
    const Table *table = &game->table;
    Box box = plan->zone.count == 2 ? box_of(plan->zone.at[0], plan->zone.at[1])
                                    : (Box){{0, 0}, {table->width, table->depth}};
    Length width = box.high.x - box.low.x;
    Length depth = box.high.y - box.low.y;
    Point along = {box.low.x + width * (index + 1) / (count + 1),
                   box.low.y + depth * (index + 1) / (count + 1)};
    if (plan->zone.count < 2) {
        return table_nearest_on_edge(table, (Edge)plan->edge, along);
    }
    return width >= depth ? (Point){along.x, box.low.y + depth / 2}
                          : (Point){box.low.x + width / 2, along.y};
}

static const Field start_fields[] = {
    FIELD(Start, at, AS_POINT, .optional = true, .help = "where it starts or arrives"),
    SHORT_LIST_FIELD(Start, in, AS_NAME(SPACE_TERRAIN), .optional = true,
                     .help = "features in one of which its owner, or the program, places it"),
};
const Record start_record = RECORD(Start, start_fields);

static Point draw_point_in(const Game *game, int index, Random *random) {
    enum { MOST_DRAWS = 40, STEP = INCH / 10 };
    const Table *table = &game->table;
    const Feature *feature = feature_of(game, index);
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        Point at;
        at.x = random_between(random, feature->box.low.x / STEP, feature->box.high.x / STEP) * STEP;
        at.y = random_between(random, feature->box.low.y / STEP, feature->box.high.y / STEP) * STEP;
        at = feature->closed ? at : feature_nearest_on_boundary(feature, at);
        // What lies on top, such as a track through the jungle, is no part of it.
        if (table_holds(table, at) &&
            (!feature->closed || table_footing_at(table, at).feature == index)) {
            return at;
        }
    }
    return table_clamp(table, feature->centre);
}

Point draw_start(const Game *game, const Deployment *deployment, Random *random) {
    const Start *start = deployment->start;
    if (start->in.count > 0) {
        return draw_point_in(game, start->in.at[random_below(random, start->in.count)], random);
    }
    return start->at.x != NONE ? start->at : deployment->otherwise;
}

bool start_holds(const Game *game, const Start *start, Point at) {
    EACH (zone, start->in) {
        const Feature *feature = feature_of(game, *zone);
        if (feature->closed ? feature_holds(feature, at)
                            : feature_distance(feature, at) <= HUGGING) {
            return true;
        }
    }
    return false;
}

Verdict check_deployment(Play *play, const Deployment *deployment, Location chosen) {
    const Start *start = deployment->start;
    const char *name = piece_name(play->game, deployment->piece);
    if (chosen.feature != NONE ? pieces_have(PIECES(start->in), chosen.feature)
                               : ASK_YES(play, "zone", start_holds(play->game, start, chosen.point),
                                         "Is %s within the ground where %s may start?",
                                         spell_point(chosen.point).text, name)) {
        return ALLOWED;
    }
    SAY(play, "%s must start in ", name);
    for (int i = 0; i < start->in.count && play->words; i++) {
        text_list_joint(play->words, i, start->in.count, "or");
        SAY(play, "%s", feature_name(play->game, start->in.at[i]));
    }
    return AGAINST_THE_RULES;
}

Position order_deploy(Play *play, const Deployment *deployment, Location chosen) {
    bool is_chosen = locations_given(chosen) > 0;
    Position position = {0};
    if (play_has_map(play)) {
        Random random = play_random(play, FOR_SET_UP, deployment->piece);
        Point at = chosen.feature != NONE ? draw_point_in(play->game, chosen.feature, &random)
                   : is_chosen            ? location_point(play, NONE, chosen)
                                          : draw_start(play->game, deployment, &random);
        *place_of(play, deployment->piece) = (Place){at, OFF_TABLE.from, 0, deployment->facing};
        position = map_position(play->game, at);
    }
    Question question = {"deploy", &position_record};
    Position likely;
    int side = piece_side(play->game, deployment->piece);
    if (!play_has_map(play) && !is_chosen && deployment->start->in.count == 0 && side != NONE) {
        likely = map_position(play->game, draw_start(play->game, deployment, NULL));
        question.likely = &likely;
        question.may_know_it = side_audience(side);
    }
    ASK_TABLE(play, &question, &position,
              "Put %s %s, or note its place if it is hidden. What is it in?",
              piece_name(play->game, deployment->piece),
              is_chosen ? PHRASE(play, "at %s", location_phrase(play, chosen))
                        : "where the scenario says");
    return position;
}
