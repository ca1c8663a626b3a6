// Questions about who stands near whom, and who can be seen.
#include "rules/jungle/table/map.h"

typedef struct Asked {
    const Skirmish *skirmish;
    const Band *these, *those;
    Length reach;
    int subject, most;
} Asked;

typedef struct Yes {
    bool yes;
} Yes;
static const Field yes_fields[] = {FIELD(Yes, yes, AS_BOOL, .help = "it is so")};
static const Record yes_record = RECORD(Yes, yes_fields);

typedef struct Few {
    Band figures;
} Few;
static const Field few_fields[] = {
    SHORT_LIST_FIELD(Few, figures, AS_NAME(SPACE_PIECE), .optional = true, .help = "who, if any"),
};
static const Record few_record = RECORD(Few, few_fields);

typedef struct Many {
    Figures figures;
} Many;
static const Field many_fields[] = {
    SHORT_LIST_FIELD(Many, figures, AS_NAME(SPACE_PIECE), .optional = true,
                     .help = "figures or whole groups, if any"),
};
static const Record many_record = RECORD(Many, many_fields);

// Deploying

static void measure_deploying(Play *play, const void *question, void *answer) {
    (void)answer;
    const Asked *asked = question;
    const Unit *unit = &asked->skirmish->setting->units.at[asked->subject];
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        *place_of(play, i) = asked->skirmish->roles[i].start;
    }
}

static void word_deploying(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Set out %s where the scenario says.",
             asked->skirmish->setting->units.at[asked->subject].plan->name);
}

void jungle_deploy(const Skirmish *skirmish, int unit) {
    static const Question question = {"deploy", NULL, word_deploying, measure_deploying};
    table_ask(skirmish->play, &question, &(Asked){skirmish, .subject = unit}, NULL);
}

// Nearness

static void measure_within(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    ((Yes *)answer)->yes =
        map_gap(asked->skirmish, asked->these, asked->those).length <= asked->reach;
}

static void word_within(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "At their nearest, is it %s or less from ", spell_length(asked->reach).text);
    map_word_figures(asked->skirmish, asked->these, out);
    text_add(out, " to ");
    map_word_figures(asked->skirmish, asked->those, out);
    text_add(out, "?");
}

bool jungle_ask_within(const Skirmish *skirmish, const Band *these, const Band *those,
                       Length reach) {
    static const Question question = {"within", &yes_record, word_within, measure_within};
    Yes answer = {0};
    table_ask(skirmish->play, &question, &(Asked){skirmish, these, those, reach}, &answer);
    return answer.yes;
}

static void measure_led(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    bool led = false;
    EACH_OF_SIDE (figure, skirmish, band_side(skirmish, asked->these)) {
        led = led || (jungle_leads(skirmish, figure, asked->these->at[0]) &&
                      map_gap(skirmish, asked->these, &(Band){1, {figure}}).length <= asked->reach);
    }
    ((Yes *)answer)->yes = led;
}

static void word_led(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Is %s within %s of ",
             asked->skirmish->roles[asked->these->at[0]].regular ? "an officer, or their own NCO,"
                                                                 : "a friendly character",
             spell_length(asked->reach).text);
    map_word_figures(asked->skirmish, asked->these, out);
    text_add(out, "?");
}

bool jungle_ask_led(const Skirmish *skirmish, const Band *band) {
    static const Question question = {"led", &yes_record, word_led, measure_led};
    Asked asked = {skirmish, band, .reach = skirmish->rules->leadership.reach};
    Yes answer = {0};
    table_ask(skirmish->play, &question, &asked, &answer);
    return answer.yes;
}

// Chains

static void measure_strays(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    Band chained = {1, {asked->these->at[0]}};
    Band *strays = &((Few *)answer)->figures;
    *strays = *asked->these;
    strays->at[0] = strays->at[--strays->count];
    for (int link = 0; link < chained.count; link++) {
        Point at = map_at(asked->skirmish, chained.at[link]);
        for (int i = strays->count - 1; i >= 0; i--) {
            if (points_within(at, map_at(asked->skirmish, strays->at[i]), asked->reach)) {
                band_add(&chained, strays->at[i]);
                strays->at[i] = strays->at[--strays->count];
            }
        }
    }
}

static void word_strays(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    text_add(out, "Of ");
    map_word_figures(asked->skirmish, asked->these, out);
    text_add(out, ", who is not chained to %s by links of %s or less?",
             piece_name(play->game, asked->these->at[0]), spell_length(asked->reach).text);
}

Band jungle_ask_strays(const Skirmish *skirmish, const Band *figures) {
    static const Question question = {"strays", &few_record, word_strays, measure_strays};
    Asked asked = {skirmish, figures, .reach = skirmish->rules->figures.chain};
    Few answer = {0};
    table_ask(skirmish->play, &question, &asked, &answer);
    Band strays = {0};
    for (int i = 1; i < figures->count; i++) {
        if (band_has(&answer.figures, figures->at[i])) {
            band_add(&strays, figures->at[i]);
        }
    }
    return strays;
}

static bool may_be_gathered(const Skirmish *skirmish, int character, int figure) {
    const Role *role = &skirmish->roles[figure];
    return figure != character && (!role->character || role->nco) &&
           role->side == skirmish->roles[character].side && is_present(skirmish, figure) &&
           !skirmish->figures[figure].gathered && jungle_leads(skirmish, character, figure);
}

// Of those who are chained to the crowd so far, the nearest to the character; or NONE.
static int next_to_join(const Asked *asked, const Band *crowd) {
    const Skirmish *skirmish = asked->skirmish;
    Box near = box_grown(map_box_of(skirmish, crowd), asked->reach);
    int next = NONE;
    int64_t least = INT64_MAX;
    EACH_OF_SIDE (figure, skirmish, band_side(skirmish, crowd)) {
        if (!box_holds(near, map_at(skirmish, figure)) ||
            !may_be_gathered(skirmish, asked->subject, figure) || band_has(crowd, figure)) {
            continue;
        }
        int64_t distance =
            distance_squared(map_at(skirmish, asked->subject), map_at(skirmish, figure));
        if (distance < least &&
            map_gap(skirmish, crowd, &(Band){1, {figure}}).length <= asked->reach &&
            !map_is_in_contact(skirmish, figure)) {
            least = distance;
            next = figure;
        }
    }
    return next;
}

static void measure_crowd(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    Band crowd = {1, {asked->subject}};
    Band *extras = &((Few *)answer)->figures;
    *extras = (Band){0};
    while (extras->count < asked->most) {
        int next = next_to_join(asked, &crowd);
        if (next == NONE) {
            break;
        }
        band_add(&crowd, next);
        band_add(extras, next);
    }
}

static void word_crowd(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    text_add(out, "Name up to %d %s, not in contact, chained to %s by links of %s or less.",
             asked->most, plural(asked->most, "extra", "extras"),
             piece_name(play->game, asked->subject), spell_length(asked->reach).text);
}

Band jungle_ask_crowd(const Skirmish *skirmish, int character, int most) {
    static const Question question = {"crowd", &few_record, word_crowd, measure_crowd};
    Asked asked = {skirmish, .reach = skirmish->rules->figures.chain, .subject = character,
                   .most = most};
    Few answer = {0};
    table_ask(skirmish->play, &question, &asked, &answer);
    Band named = map_figures_named(skirmish, &answer.figures);
    Band crowd = {0};
    EACH (figure, named) {
        if (crowd.count < most && may_be_gathered(skirmish, character, *figure)) {
            band_add(&crowd, *figure);
        }
    }
    return crowd;
}

// Sight

static bool is_seen_by(const Skirmish *skirmish, int figure, int enemy) {
    return is_present(skirmish, enemy) &&
           (points_within(map_at(skirmish, figure), map_at(skirmish, enemy),
                          skirmish->rules->figures.contact) ||
            map_sees(skirmish, enemy, figure));
}

static bool is_seen(const Skirmish *skirmish, int figure) {
    EACH_OF_SIDE (enemy, skirmish, other_side(skirmish->roles[figure].side)) {
        if (is_seen_by(skirmish, figure, enemy)) {
            return true;
        }
    }
    return false;
}

// Whoever has stood still can have been seen only by someone who moved.
static bool is_given_away(const Skirmish *skirmish, const Band *moved, int figure) {
    if (!moved || band_has(moved, figure)) {
        return !map_conceals(skirmish, map_at(skirmish, figure)) || is_seen(skirmish, figure);
    }
    EACH (mover, *moved) {
        if (skirmish->roles[*mover].side != skirmish->roles[figure].side &&
            is_seen_by(skirmish, figure, *mover)) {
            return true;
        }
    }
    return false;
}

static void measure_sighted(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    Figures *sighted = &((Many *)answer)->figures;
    sighted->count = 0;
    for (int figure = 0; figure < asked->skirmish->setting->figures; figure++) {
        if (asked->skirmish->figures[figure].hidden &&
            is_given_away(asked->skirmish, asked->these, figure)) {
            sighted->at[sighted->count++] = figure;
        }
    }
}

static void word_sighted(const Play *play, const void *question, Text *out) {
    (void)play;
    text_add(out, "%s outside thick jungle, or in an enemy's sight?",
             ((const Asked *)question)->these ? "Which hidden figures are now" : "Who starts");
}

// Flags each figure that a person named, alone or by its group.
static void flag_named(const Skirmish *skirmish, const Figures *named, bool *flags) {
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        flags[figure] = false;
    }
    EACH (piece, *named) {
        Band figures = map_figures_named(skirmish, &(Band){1, {*piece}});
        EACH (figure, figures) {
            flags[*figure] = true;
        }
    }
}

void jungle_ask_sighted(const Skirmish *skirmish, const Band *moved, Figures *sighted) {
    static const Question question = {"sighted", &many_record, word_sighted, measure_sighted};
    Many answer;
    answer.figures.count = sighted->count = 0;
    table_ask(skirmish->play, &question, &(Asked){skirmish, moved}, &answer);
    if (answer.figures.count == 0) {
        return;
    }
    bool named[MOST_FIGURES];
    flag_named(skirmish, &answer.figures, named);
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        if (named[figure] && skirmish->figures[figure].hidden) {
            sighted->at[sighted->count++] = figure;
        }
    }
}

static void measure_in_sight(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    Figures *in_sight = &((Many *)answer)->figures;
    in_sight->count = 0;
    EACH_OF_SIDE (first, skirmish, asked->subject) {
        if (!is_present(skirmish, first) || skirmish->figures[first].band != first) {
            continue;
        }
        Band band = jungle_band(skirmish, first);
        EACH (member, band) {
            if (!skirmish->figures[*member].hidden && is_seen(skirmish, *member)) {
                in_sight->at[in_sight->count++] = *member;
                break;
            }
        }
    }
}

static void word_in_sight(const Play *play, const void *question, Text *out) {
    (void)play;
    const Asked *asked = question;
    text_add(out, "Which characters and groups of %s are in clear sight of the enemy?",
             side_name(asked->skirmish, asked->subject));
}

void jungle_ask_in_sight(const Skirmish *skirmish, int side, Figures *in_sight) {
    static const Question question = {"in sight", &many_record, word_in_sight, measure_in_sight};
    Many answer;
    answer.figures.count = in_sight->count = 0;
    table_ask(skirmish->play, &question, &(Asked){skirmish, .subject = side}, &answer);
    bool named[MOST_FIGURES];
    flag_named(skirmish, &answer.figures, named);
    for (int figure = skirmish->setting->first[side + 1] - 1;
         figure >= skirmish->setting->first[side]; figure--) {
        int first = skirmish->figures[figure].band;
        if (named[figure] && first == figure) {
            in_sight->at[in_sight->count++] = figure;
        } else if (named[figure]) {
            named[first] = true;
        }
    }
}
